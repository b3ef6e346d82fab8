import { endpoint } from '#functions/platform/endpoint.ts';
import { historyRoute } from '#shared/api/history.ts';
import { readHistory } from './history.ts';

export const endpoints = [
  endpoint(historyRoute, (request, context) => readHistory(context, context.caller.userId, request)),
];
