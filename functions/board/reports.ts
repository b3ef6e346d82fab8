import {
  ifAbsent,
  type Key,
  readAll,
  type Table,
  wholePartition,
  withPrefix,
} from '#functions/platform/table.ts';
import type { Person, Reported, Target, Verdict } from '#shared/api/board.ts';
import { ApiError } from '#shared/api/errors.ts';
import { banKey, bansPartition, requireModerator, type Visit } from './access.ts';
import { spendOnWriting } from './allowance.ts';
import type { Item } from './store.ts';
import { findWriting, writingSeenBy } from './targets.ts';
import { dropTrace, leaveTrace } from './traces.ts';

type Report = Reported['reports'][number];

export interface StoredReport extends Item, Omit<Reported, 'reports'> {
  report: Report;
}

interface Ban extends Item {
  person: Person;
}

const pk = 'BOARD#REPORTS';
const reportsPerQueue = 200;

const prefixOf = ({ post, reply = '', asker = '' }: Target) => `${post}#${reply}#${reply ? '' : asker}#`;
export const reportKey = (sk: string): Key => ({ pk, sk });

/** One report for each person and target. It quotes the words, so that editing or deleting them hides nothing. */
export async function report(visit: Visit, target: Target, why: Pick<Report, 'reason' | 'comment'>) {
  const { table, me, now } = visit;
  const { author, quote } = await writingSeenBy(visit, target);
  if (author.id === me.id) throw new ApiError('invalid_request', 'That is your own. Edit or delete it.');
  const key = reportKey(prefixOf(target) + me.id);
  if (await table.has(key)) return;
  await spendOnWriting(visit, 'report');
  for (const { id } of [me, author]) await leaveTrace(visit, id, 'REPORT', key.sk);
  const report = { ...why, by: me, quote, at: now() };
  await table.put<StoredReport>({ ...key, version: 1, target, author, report }, ifAbsent);
}

export async function dropReport(table: Table, stored: StoredReport): Promise<void> {
  await table.delete(stored);
  for (const { id } of [stored.report.by, stored.author]) await dropTrace(table, id, 'REPORT', stored.sk);
}

/** By target, the longest waiting first. */
export async function readQueue(visit: Visit) {
  requireModerator(visit);
  const most = reportsPerQueue + 1;
  const found = await readAll<StoredReport>(visit.table, { ...wholePartition(pk), pageSize: most }, most);
  const byTarget = new Map<string, Reported>();
  for (const { target, author, report } of found
    .slice(0, reportsPerQueue)
    .sort((a, b) => a.report.at - b.report.at)) {
    const earlier = byTarget.get(prefixOf(target))?.reports ?? [];
    byTarget.set(prefixOf(target), { target, author, reports: [...earlier, report] });
  }
  const bans = await readAll<Ban>(visit.table, withPrefix(bansPartition, 'USER#'));
  return {
    reported: [...byTarget.values()],
    more: found.length > reportsPerQueue,
    banned: bans.map(({ person }) => person),
  };
}

/** The reports go last, so that a verdict which was cut short is still in the queue. */
export async function moderate(visit: Visit, target: Target, verdict: Verdict): Promise<void> {
  requireModerator(visit);
  const { table } = visit;
  const reports = await readAll<StoredReport>(table, withPrefix(pk, prefixOf(target)));
  const writing = await findWriting(visit, target);
  const person = (writing ?? reports[0])?.author;
  if (verdict === 'ban' && person) await table.put<Ban>({ ...banKey(person.id), version: 1, person });
  if (verdict !== 'dismiss') await writing?.remove();
  for (const stored of reports) await dropReport(table, stored);
}

export async function unban(visit: Visit, userId: string): Promise<void> {
  requireModerator(visit);
  await visit.table.delete(banKey(userId));
}
