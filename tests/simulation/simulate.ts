import { Table } from '#functions/platform/table.ts';
import { createBrowser } from './browser.ts';
import { createChance } from './chance.ts';
import { createCloud } from './cloud.ts';
import { checkDevicesAgree, checkNoWordLost, checkTable } from './invariants.ts';
import { createPeople, users } from './people.ts';
import { createScheduler } from './scheduler.ts';
import { createWitness } from './witness.ts';

const deeds = { type: 36, delete: 8, create: 7, rename: 3, changeAudience: 9, trash: 3, erase: 3 };
const events = { deed: 60, sync: 36, connection: 3, kill: 2, roster: 3 };
const calmRounds = 6;

/** One evening of four people on five devices. Answers what went wrong, and a tally of what happened. */
export async function simulate(database, seed, { moves = 130, plant = {}, TableKind = Table } = {}) {
  const failures = [];
  const counts = {};
  const fail = (invariant, detail) => failures.push({ invariant, detail });
  const tally = (what) => {
    counts[what] = (counts[what] ?? 0) + 1;
  };
  const chance = createChance(seed);
  let clock = Date.UTC(2026, 0, 15);
  let clients = 0;
  const world = {
    now: () => ++clock,
    newId: chance.id,
    newClientId: () => chance.between(1, 900) * 2000 + ++clients,
  };

  const tableName = await database.createTable();
  const client = database.connect();
  const scheduler = createScheduler(chance);
  const witness = createWitness(fail);
  const shared = { scheduler, chance, witness, tally, fail };
  const cloud = createCloud({ ...shared, table: new TableKind(client, tableName), now: world.now, plant });
  const browsers = [...users, users[0]].map((user, index) =>
    createBrowser({ ...shared, user, disk: `${tableName}-${index}`, cloud, world }),
  );
  const campaign = chance.id();
  const people = createPeople({ ...shared, cloud, campaign });

  async function syncEveryone() {
    for (const { tabs } of browsers) {
      void tabs[0].sync();
      await scheduler.drain();
    }
  }

  cloud.weather.stormy = false;
  await browsers[0].tabs[0].device.create({ id: campaign, spaceId: campaign, kind: 'campaign' });
  void browsers[0].tabs[0].sync();
  for (const user of users.slice(1)) {
    await scheduler.drain();
    void people.setRole(user, user.startsWith('gm') ? 'gm' : 'player');
  }
  await scheduler.drain();
  await syncEveryone();

  cloud.weather.stormy = true;
  for (let move = 0; move < moves; move += 1) {
    const browser = chance.pick(browsers);
    const tab = browser.tabs[chance.of(0.75) ? 0 : 1];
    const event = chance.weighted(events);
    if (event === 'deed') await people.actions[chance.weighted(deeds)](tab);
    else if (event === 'connection') browser.online = !browser.online;
    else if (event === 'kill') browser.kill(tab);
    else if (event === 'roster')
      void people.setRole(
        chance.pick(users.slice(1)),
        chance.pick(['gm', 'player', 'player', 'reader', undefined]),
      );
    const syncs = event === 'sync' || (event === 'deed' && chance.of(0.5));
    if (syncs && !tab.syncing) void tab.sync(event === 'sync' ? 'always' : 'if-behind');
    await scheduler.rest();
    // The server often stands still for a while, so that requests pile up and race.
    const pace = chance.of(0.75) ? 2 : 70;
    for (let steps = chance.between(0, pace); steps > 0 && scheduler.waiting > 0; steps -= 1)
      await scheduler.step();
  }

  cloud.weather.stormy = false;
  await scheduler.drain();
  for (const browser of browsers) {
    browser.online = true;
    for (const editor of browser.tabs.flatMap((tab) => [...tab.open.values()])) await people.save(editor);
  }
  // A rescue made in one round is sent in the next, and pulled in the one after.
  for (let round = 0, entries = -1; round < calmRounds && entries !== witness.entries; round += 1) {
    entries = witness.entries;
    await syncEveryone();
    const unsent = await Promise.all(browsers.map(({ tabs }) => tabs[0].device.storage.countUnsent()));
    if (unsent.some(({ waiting }) => waiting > 0)) entries = -1;
  }

  const run = { ...shared, browsers, people, items: await database.everyItem(tableName) };
  await checkDevicesAgree(run);
  checkNoWordLost(run);
  checkTable(run);
  await database.dropTable(tableName);
  client.destroy();
  globalThis.indexedDB = new IDBFactory();
  return { failures, counts, letters: people.saved.size };
}
