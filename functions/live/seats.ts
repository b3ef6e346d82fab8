import { randomBytes } from 'node:crypto';
import type { Services } from '#functions/platform/services.ts';
import { type Key, readAll, withPrefix } from '#functions/platform/table.ts';
import { partitionOf } from '#functions/sync/log.ts';
import { type Cursor, liveLimits } from '#shared/api/live.ts';

/** A tab that is at a campaign. It lies in the campaign's partition, and is purged with it. */
export interface Seat extends Key {
  version: 1;
  userId: string;
  tab: string;
  /** As the tab claims. Whether its user may read them is checked at each use. */
  notes: string[];
  caret?: Cursor | null;
  heardAt: number;
  connectionId?: string;
}

interface Place {
  space: string;
  userId: string;
  tab: string;
}

const prefix = 'SEAT#';
const ticketMilliseconds = 30_000;

export const seatKey = ({ space, userId, tab }: Place): Key => ({
  pk: partitionOf(space, userId),
  sk: `${prefix}${userId}#${tab}`,
});

export const isTaken = (seat: Seat, now: number) => now - seat.heardAt < liveLimits.seatMilliseconds;

export const readSeats = ({ table }: Services, pk: string) => readAll<Seat>(table, withPrefix(pk, prefix));

/** Answers a ticket for the socket, if one is wanted. */
export async function takeSeat(
  { table, now }: Services,
  place: Place,
  { notes, cursor, wantsTicket }: { notes: string[]; cursor?: Cursor; wantsTicket?: boolean },
): Promise<string | undefined> {
  const { space, userId, tab } = place;
  const secret = randomBytes(24).toString('base64url');
  const values = {
    ...{ version: 1, userId, tab, notes, caret: cursor ?? null, heardAt: now() },
    ttl: Math.ceil((now() + liveLimits.seatMilliseconds) / 1000),
    ...(wantsTicket && { ticket: secret, ticketUntil: now() + ticketMilliseconds }),
  };
  const names = Object.keys(values);
  await table.update(seatKey(place), {
    UpdateExpression: `SET ${names.map((name) => `#${name} = :${name}`).join(', ')}`,
    ExpressionAttributeNames: Object.fromEntries(names.map((name) => [`#${name}`, name])),
    ExpressionAttributeValues: Object.fromEntries(
      Object.entries(values).map(([name, value]) => [`:${name}`, value]),
    ),
  });
  return wantsTicket ? [space, userId, tab, secret].join('.') : undefined;
}

/** One conditional write spends the ticket and joins the socket to its seat. */
export async function connectSeat(
  { table, now }: Services,
  ticket: string,
  connectionId: string,
): Promise<boolean> {
  const [, space, userId, tab, secret] =
    ticket.match(/^([\w-]{1,64})\.([\w-]{1,64})\.([\w-]{1,64})\.([\w-]{32})$/) ?? [];
  if (!space || !userId || !tab) return false;
  return table.update(seatKey({ space, userId, tab }), {
    UpdateExpression: 'SET connectionId = :connectionId REMOVE ticket, ticketUntil',
    ConditionExpression: 'ticket = :secret AND ticketUntil > :now',
    ExpressionAttributeValues: { ':connectionId': connectionId, ':secret': secret, ':now': now() },
  });
}
