import { startStack } from '#tests/support/stack.ts';
import { median } from './percentile.ts';
import { slowDown } from './phone/devtools.ts';
import { openPhone } from './phone/huge-campaign.ts';
import { visitTimes } from './phone/timing.ts';

const visits = 3;
const slow4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Each with the control that starts it. */
const games = [
  ['Counting Sheep', '/play/sheep', 'button.sheep-button'],
  ['Fractions Drive', '/play/fractions', 'a[href^="/play/fractions/level/"]'],
  ['Pig', '/play/pig', 'button.pig-button'],
];

async function firstVisit(url: string, address: string, control: string) {
  const page = await openPhone(url);
  try {
    await slowDown(page, 4);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', slow4G);
    const [time] = await visitTimes(page, address, control, 1);
    return time;
  } finally {
    await page.context().close();
  }
}

export default async function () {
  const stack = await startStack();
  const figures = [];
  try {
    for (const [game, address, control] of games) {
      const times = [];
      while (times.length < visits) times.push(await firstVisit(stack.url, address, control));
      figures.push({
        name: `First visit to ${game}`,
        value: median(times),
        unit: 'ms',
        target: { atMost: 1500 },
        method: `A new browser with the CPU slowed four times, 150 ms added to each request and 1.6 Mbit/s, on the local stack over HTTP/1.1, with no DNS or TLS. Until the control that starts the game is painted; the median of ${visits}.`,
      });
    }
  } finally {
    await stack.stop();
  }
  return figures;
}
