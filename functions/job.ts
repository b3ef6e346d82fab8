import { servicesFromEnvironment } from './platform/services.ts';
import { doScheduledWork } from './scheduled-work.ts';

const services = servicesFromEnvironment();

/** The schedule calls this, and so may the operator, whose right to do so is IAM's to check. */
export async function handler(event: { removeScore?: unknown }) {
  if (!('removeScore' in event)) return doScheduledWork(services);
  const { removeScore } = await import('./scores/removal.ts');
  return removeScore(services, event.removeScore);
}
