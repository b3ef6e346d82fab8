import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import type { Machine } from './machine.ts';
import { isSigned } from './signature.ts';

export interface BackDoor {
  server: Server;
  /** The service's part of `AWS_ENDPOINT_URL_*`, by which the SDK finds it. */
  sdkName: string;
  /** The IAM action that a request needs. */
  actionOf(request: IncomingMessage): string;
}

/** For the services that name their operation in a header. */
export const targetedAction = (prefix: string) => (request: IncomingMessage) =>
  `${prefix}:${String(request.headers['x-amz-target']).split('.').at(-1)}`;

/** Opens a service to the functions: on loopback alone, and only for calls that their roles allow. */
export async function openBackDoor(
  machine: Machine,
  { server, sdkName, actionOf }: BackDoor,
): Promise<string> {
  const listeners = server.listeners('request');
  const underWay = new Set<ServerResponse>();
  server.removeAllListeners('request').on('request', (request, response) => {
    const action = actionOf(request);
    const { roles } = machine;
    if (roles.allows(request.headers.authorization, action) && isSigned(request, roles.secret)) {
      underWay.add(response.once('close', () => underWay.delete(response)));
      for (const listener of listeners) listener.call(server, request, response);
      return;
    }
    const refusal = {
      __type: 'AccessDeniedException',
      message: `The caller's role does not allow ${action}.`,
    };
    response.writeHead(400, { 'content-type': 'application/x-amz-json-1.0' }).end(JSON.stringify(refusal));
  });
  // The SDK keeps its connections, and would race a server that closes idle ones.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // dynalite goes on with a call whose caller has gone, and crashes if its store is closed meanwhile.
  machine.beforeStop(() => {
    server.removeAllListeners('request');
    return Promise.all([...underWay].map((response) => once(response, 'close')));
  });
  machine.onStop(() => {
    server.closeAllConnections();
    return promisify(server.close).call(server);
  });

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  machine.lambdas.environment[`AWS_ENDPOINT_URL_${sdkName}`] = url;
  return url;
}
