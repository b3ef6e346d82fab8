import { features } from './features.ts';
import { createApiHandler } from './platform/api-handler.ts';
import { servicesFromEnvironment } from './platform/services.ts';

export const handler = createApiHandler(features, servicesFromEnvironment());
