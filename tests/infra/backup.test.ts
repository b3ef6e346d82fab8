import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { getProfileRoute, setProfileRoute } from '#shared/api/account.ts';
import { pullRoute } from '#shared/api/sync.ts';
import { scratchFolder, scratchStack } from '#tests/support/scratch.ts';
import { haversack, startStack } from '#tests/support/stack.ts';
import { callRoute, createUser, signIn } from '#tests/support/users.ts';

const folder = mkdtempSync(join(tmpdir(), 'haversack-'));
afterAll(() => rmSync(folder, { recursive: true }));
const dataDir = join(folder, 'my data');
const backup = join(folder, 'backups', 'monday');

const first = await startStack({ dataDir });
const user = await createUser(first);
await callRoute(first, setProfileRoute, { ageBand: 'teen' }, user.accessToken);
await first.kill();
await first.stop();
const before = Date.now();
const backedUp = haversack('backup', backup, '--data', dataDir);
const after = Date.now();

async function stateOf(stack) {
  const call = async (route, request) => (await callRoute(stack, route, request, user.accessToken)).body;
  return { ...(await call(getProfileRoute)), epoch: (await call(pullRoute, { cursors: [] })).epoch };
}

test("a restore brings the table back, keeps newer accounts, and adds the backup's time to the epoch", async () => {
  expect(backedUp.status).toBe(0);
  const stack = await scratchStack({ dataDir });
  const newcomer = await createUser(stack);
  await callRoute(stack, setProfileRoute, { ageBand: 'adult' }, user.accessToken);
  expect(await stateOf(stack)).toEqual({ ageBand: 'adult', epoch: '' });

  async function restore() {
    await stack.kill();
    const { stdout } = haversack('restore', backup, '--data', dataDir);
    expect(existsSync(join(stdout.match(/is in (.+);/)[1], 'table'))).toBe(true);
    await stack.restart();
    return stateOf(stack);
  }
  const { ageBand, epoch } = await restore();
  expect(ageBand).toBe('teen');
  expect(Date.parse(epoch)).toBeGreaterThanOrEqual(before);
  expect(Date.parse(epoch)).toBeLessThanOrEqual(after);
  await signIn(stack, newcomer);
  expect((await restore()).epoch.split(',')).toEqual([epoch, expect.stringContaining(epoch.slice(0, 23))]);
});

test('a restore onto a new disk brings the accounts too, and one that was cut off must be run again', async () => {
  const fresh = scratchFolder();
  mkdirSync(join(fresh, 'restoring', 'table'), { recursive: true });
  expect(haversack('--port', '0', '--data', fresh).stderr).toContain('was cut off');
  expect(haversack('restore', backup, '--data', fresh).status).toBe(0);
  const stack = await scratchStack({ dataDir: fresh });
  await signIn(stack, user);
  expect(await stateOf(stack)).toEqual({ ageBand: 'teen', epoch: expect.stringMatching(/^\d{4}-[^,]+Z$/) });
});

test('--data names the folder whether it comes before the command or after it', () => {
  const [before, after] = [scratchFolder(), scratchFolder()];
  expect(haversack('--data', before, 'restore', backup).stdout).toContain(`Restored ${before} to`);
  const { stdout } = haversack('--data', before, 'restore', backup, '--data', after);
  expect(stdout).toContain(`Restored ${after} to`);
});

test('a damaged backup is refused before anything is touched', () => {
  const [damaged, target] = [scratchFolder(), scratchFolder()];
  cpSync(backup, damaged, { recursive: true });
  const log = readdirSync(join(damaged, 'table')).find((name) => name.endsWith('.log'));
  truncateSync(join(damaged, 'table', log), 10);
  expect(haversack('restore', damaged, '--data', target)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('missing or damaged'),
  });
  expect(readdirSync(target)).toEqual([]);
});

test.each([
  ['over an older backup', ['backup', backup, '--data', dataDir], 'is not empty'],
  ['into the data folder', ['backup', join(dataDir, 'copy'), '--data', dataDir], 'inside the data folder'],
  [
    'of a mistyped folder',
    ['backup', join(folder, 'new'), '--data', join(folder, 'typo')],
    'not a data folder',
  ],
  ['that is not one', ['restore', dataDir, '--data', join(folder, 'new')], 'not a whole backup'],
  ['served as it is', ['--port', '0', '--data', backup], "not a data folder's"],
])('a backup %s is refused', (_, args, sentence) => {
  expect(haversack(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(sentence) });
});
