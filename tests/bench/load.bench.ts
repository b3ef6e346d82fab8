import { setTimeout as pause } from 'node:timers/promises';
import { textOf } from '#shared/notes/document.ts';
import { startMeteredStack } from './cloud/metered-stack.ts';
import { leaveTable, newTally, seatTable } from './cloud/seats.ts';
import { percentile } from './percentile.ts';

const tables = 40;
const people = 5;
const warmUpSeconds = 60;
const seconds = 300;

/** Runs `deed` about every so many seconds, out of step with everyone else, until the signal. */
async function every(period, signal, deed) {
  const wait = (share) => pause(period * 1000 * share, true, { signal }).catch(() => false);
  for (let share = Math.random(); await wait(share); share = 1) await deed();
}

function play(seat, letters, signal) {
  async function typeFiveSeconds() {
    const text = textOf(seat.note.doc);
    for (let sent = 0; sent < 3; sent += 1) {
      await pause(1700);
      const typed = Array.from({ length: 8 }, (_, index) =>
        String.fromCodePoint(0x4e00 + letters.length + index),
      );
      letters.push(...typed);
      text.insert(text.length, typed.join(''));
      await seat.note.flush();
      await seat.sync('if-behind');
    }
  }
  return [
    every(25, signal, () => seat.sync('always')),
    every(60, signal, () => seat.attend()),
    every(45, signal, typeFiveSeconds),
  ];
}

export default async function bench() {
  const stack = await startMeteredStack();
  try {
    const tally = newTally();
    const groups = [];
    while (groups.length < tables) groups.push({ seats: await seatTable(stack, people, tally), letters: [] });
    const end = new AbortController();
    const playing = groups.flatMap(({ seats, letters }) =>
      seats.flatMap((seat) => play(seat, letters, end.signal)),
    );

    await pause(warmUpSeconds * 1000);
    const before = await stack.memory();
    const first = tally.requests;
    await pause(seconds * 1000);
    const after = await stack.memory();
    const times = tally.milliseconds.slice(first);
    end.abort();
    await Promise.all(playing);
    let lost = 0;
    for (const { seats, letters } of groups) lost += await leaveTable(seats, letters);

    const method = `${tables} tables of ${people}, through the app's engine and the local stack, each user with a socket open, polling, and typing a tenth of the time. Measured for ${seconds} s after ${warmUpSeconds} s of the same. Live memory is the heap and buffers of all the server's threads after collecting garbage.`;
    const figure = (name, value, unit, target) => ({
      name: `${tables * people} users: ${name}`,
      value,
      unit,
      target,
      method,
    });
    return [
      figure('requests', times.length, ''),
      figure('failed requests', tally.errors, '', { atMost: 0 }),
      figure('characters missing from any device', lost, '', { atMost: 0 }),
      figure('reply, p95', percentile(times, 0.95), 'ms'),
      figure('live memory at the end', after.live / 2 ** 20, 'MB'),
      figure('live memory, end over start', after.live / before.live, '×', { atMost: 1.02 }),
      figure('resident memory, end over start', after.resident / before.resident, '×'),
    ];
  } finally {
    await stack.stop();
  }
}
