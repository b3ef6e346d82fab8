import { log } from './log.ts';
import type { Services } from './services.ts';
import { type Key, withPrefix } from './table.ts';

/** Work too long for a request. It may stop at any step and run again, so each step must be safe to repeat. */
export interface Chore {
  name: string;
  run(subject: string, services: Services): Promise<void>;
}

interface ChoreItem extends Key {
  version: 1;
  subject: string;
  queuedAt: number;
}

export const choresPartition = 'CHORES';

/** Longer than a request can live, so that no request begun before the chore writes after it. */
export const choreDelay = 60_000;

/** With `putOffBy`, it waits that many milliseconds more than others do. */
export async function queueChore(
  { table, now }: Services,
  chore: Pick<Chore, 'name'>,
  subject: string,
  putOffBy = 0,
): Promise<void> {
  const queuedAt = now() + putOffBy;
  const key = { pk: choresPartition, sk: `${chore.name}#${subject}` };
  await table.put<ChoreItem>({ ...key, version: 1, subject, queuedAt });
}

/** Runs each due chore, going on past one that fails, and throws at the end so that the alarm sees it. */
export async function runChores(chores: readonly Chore[], services: Services): Promise<void> {
  let failures = 0;
  for (const chore of chores) {
    for await (const item of services.table.range<ChoreItem>(withPrefix(choresPartition, `${chore.name}#`))) {
      if (item.queuedAt + choreDelay > services.now()) continue;
      try {
        await chore.run(item.subject, services);
        await services.table.delete(item);
      } catch (error) {
        failures += 1;
        log.error('A chore failed', { chore: item.sk, error });
      }
    }
  }
  if (failures > 0) throw new Error(`${failures} chores failed, and stay queued.`);
}
