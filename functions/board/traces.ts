import type { Services } from '#functions/platform/services.ts';
import { readAll, type Table } from '#functions/platform/table.ts';
import { type Item, ownKey, ownRange } from './store.ts';

type TraceKind = 'POST' | 'REPLY' | 'ASK' | 'REPORT' | 'BLOCKER';

/**
 * Leads from a user to something of theirs elsewhere, for their own page and for erasing them. It is written
 * before that thing and deleted after it, so it may lead nowhere, but is never missing.
 */
interface Trace extends Item {
  ids: [string, ...string[]];
  at: number;
}

export const leaveTrace = ({ table, now }: Services, userId: string, kind: TraceKind, ...ids: Trace['ids']) =>
  table.put<Trace>({ ...ownKey(userId, kind, ...ids), version: 1, ids, at: now() });

export const dropTrace = (table: Table, userId: string, kind: TraceKind, ...ids: Trace['ids']) =>
  table.delete(ownKey(userId, kind, ...ids));

/** The ids in each, the latest first. */
export async function tracesOf(table: Table, userId: string, kind: TraceKind): Promise<Trace['ids'][]> {
  const traces = await readAll<Trace>(table, ownRange(userId, kind));
  return traces.sort((a, b) => b.at - a.at).map(({ ids }) => ids);
}
