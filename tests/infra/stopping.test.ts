import { once } from 'node:events';
import { createServer } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { openBackDoor } from '#infra/local/back-door.ts';
import { signedHeaders } from '#infra/local/signature.ts';
import { openMachine } from '#infra/local/stack.ts';
import { parseSettings } from '#infra/settings.ts';
import { scratchFolder } from '#tests/support/scratch.ts';

test('a service finishes the calls that it has begun before their functions are ended', async () => {
  const options = { built: 'dist', data: scratchFolder(), settings: parseSettings({}) };
  const { machine, stop } = await openMachine(options);
  const { roles, lambdas } = machine;
  const endFunctions = vi.spyOn(lambdas, 'stop');
  const server = createServer((_, response) => server.emit('begun', response));
  const url = await openBackDoor(machine, { server, sdkName: 'SLOW', actionOf: () => 'slow:Call' });
  const headers = signedHeaders(url, roles.issueKey(['slow:Call']), roles.secret);
  const call = fetch(url, { method: 'POST', headers }).then((reply) => reply.text());
  const [response] = await once(server, 'begun');

  const stopped = stop();
  await nextTurn();
  expect(endFunctions).not.toHaveBeenCalled();
  response.end('done');
  expect(await call).toBe('done');
  await stopped;
  expect(endFunctions).toHaveBeenCalledOnce();
});
