import { endpoint } from '#functions/platform/endpoint.ts';
import { presenceRoute } from '#shared/api/live.ts';
import { presence } from './presence.ts';

export const endpoints = [endpoint(presenceRoute, presence)];
