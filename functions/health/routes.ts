import { endpoint } from '#functions/platform/endpoint.ts';
import { healthRoute } from '#shared/api/health.ts';

export const endpoints = [endpoint(healthRoute, async () => ({ status: 'ok' as const }))];
