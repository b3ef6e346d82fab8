import { endpoint } from '#functions/platform/endpoint.ts';
import { pageRoute, pullRoute, pushRoute } from '#shared/api/sync.ts';
import { readPage } from './page.ts';
import { pull } from './pull.ts';
import { push } from './push.ts';

export const endpoints = [
  endpoint(pushRoute, push),
  endpoint(pullRoute, pull),
  endpoint(pageRoute, async (request, context) => {
    const { epoch, caller } = context;
    if (request.epoch !== undefined && request.epoch !== epoch) return { epoch };
    return { epoch, page: await readPage(context, caller.userId, request.space, request.after) };
  }),
];
