import { afterAll, expect, test } from 'vitest';
import { pullRoute, pushRoute } from '#shared/api/sync.ts';
import { startDatabase } from '#tests/support/table.ts';
import { startSimulatedDatabase } from './database.ts';
import { RememberingTable } from './remembering-table.ts';
import { simulate } from './simulate.ts';

const database = await startDatabase();
afterAll(() => database.stop());

test('seeded evenings hold every invariant, and are eventful', async () => {
  const totals = {};
  for (let seed = 1; seed <= 8; seed += 1) {
    const { failures, counts } = await simulate(database, seed);
    expect(failures, `seed ${seed}`).toEqual([]);
    for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
  }
  const faults = [
    'lost requests',
    'lost replies',
    'late requests',
    'repeats',
    'server crashes',
    'device crashes',
  ];
  const events = [
    'conflicts',
    'compactions',
    'refusals',
    'rescues',
    'erasures',
    'removals',
    'changes of role',
  ];
  for (const what of [...faults, ...events]) expect(totals[what], what).toBeGreaterThan(2);
});

test('a seed replays exactly, also with the short cuts of a long run', async () => {
  const quick = await simulate(startSimulatedDatabase(), 99, { moves: 80, TableKind: RememberingTable });
  expect(quick).toEqual(await simulate(database, 99, { moves: 80 }));
});

const changingReply = (route, change) => ({
  async server({ route: asked, answer, ...rest }) {
    const reply = await answer(rest.user);
    if (asked === route && reply.status === 200) change(reply.body, rest);
    return reply;
  },
});

const plantedBugs = {
  'a refusal that is passed off as done': [
    'loss',
    changingReply(pushRoute, (body) => {
      body.answers = body.answers.map((answer) => (answer.refused ? {} : answer));
    }),
  ],
  'a pull that leaves out revoked notes': [
    'disagreement',
    changingReply(pullRoute, ({ news }) => {
      for (const space of news) space.revoked = [];
    }),
  ],
  "a player who is sent the GM's news": [
    'leak',
    {
      server: ({ route, user, answer }) =>
        answer(route === pullRoute && user === 'player-one' ? 'gm-one' : user),
    },
  ],
  'a reveal that is sent with its old deltas': [
    'leak',
    changingReply(pullRoute, ({ news }, { witness }) => {
      const notes = [...witness.spaces.values()].flatMap((space) => [...space.notes.values()]);
      for (const note of news.flatMap(({ whole }) => whole))
        note.deltas = [...notes.find(({ id }) => id === note.head.id).everHeld];
    }),
  ],
  'an edit that forgets the audience it was typed under': [
    'secret',
    {
      server({ request, user, answer }) {
        const widened = (edit) =>
          edit.type === 'edit' && !edit.createdAt ? { ...edit, audience: { to: 'everyone' } } : edit;
        return answer(user, { ...request, operations: request.operations?.map(widened) });
      },
    },
  ],
  'an erasure that leaves the log as it was': [
    'remains',
    {
      table: (name, [key]) =>
        name === 'update' && key.sk.startsWith('L#') ? Promise.resolve(true) : undefined,
    },
  ],
  'an entry that is acknowledged and not kept': [
    'gap',
    {
      table: (name, [item], real) =>
        name === 'put' && item.sk === 'L#000000000009' ? real({ ...item, sk: 'L#000000009999' }) : undefined,
    },
  ],
};

test.each(Object.entries(plantedBugs))('it catches %s', async (_name, [invariant, plant]) => {
  const caught = new Set();
  for (let seed = 1; seed <= 12 && !caught.has(invariant); seed += 1) {
    const { failures } = await simulate(database, seed, { plant });
    for (const failure of failures) caught.add(failure.invariant);
  }
  expect([...caught]).toContain(invariant);
});
