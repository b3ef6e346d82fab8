import { Level } from 'level';
import { afterAll, expect, test, vi } from 'vitest';
import { readAll, Table, withPrefix } from '#functions/platform/table.ts';
import { startDatabase } from '#tests/support/table.ts';

const database = await startDatabase();
afterAll(() => database.stop());

test('a query leaves nothing open, whether it is read to its end or not', async () => {
  const table = new Table(database.connect(), await database.createTable());
  for (let at = 0; at < 40; at++) await table.put({ pk: 'log', sk: `L#${at}` });
  const anyLevel = Object.getPrototypeOf(Level.prototype);
  const [opened, closed] = ['attachResource', 'detachResource'].map((name) => vi.spyOn(anyLevel, name));

  const whole = await readAll(table, withPrefix('log', 'L#'));
  const first = await table.range({ ...withPrefix('log', 'L#'), pageSize: 1 }).next();
  expect([whole.length, first.value.sk]).toEqual([40, 'L#0']);
  expect(opened.mock.calls.length).toBeGreaterThanOrEqual(2);
  await expect.poll(() => closed.mock.calls.length).toBe(opened.mock.calls.length);
});
