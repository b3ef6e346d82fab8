import { isDeepStrictEqual } from 'node:util';
import { userPartition } from '#functions/platform/caller.ts';
import { ifUnchanged, type Key, type Table, withPrefix } from '#functions/platform/table.ts';
import { ApiError } from '#shared/api/errors.ts';

export interface Stored<Value> extends Key {
  version: 1;
  revision: number;
  value: Value;
}

export const rosterKey = (userId: string): Key => ({ pk: userPartition(userId), sk: 'PLAYERS' });

export const logbookKey = (userId: string, player: string, game: string): Key => ({
  pk: userPartition(userId),
  sk: `LOGBOOK#${player}#${game}`,
});

export async function logbooksOf<Value>(table: Table, userId: string, player: string) {
  const { pk, sk } = logbookKey(userId, player, '');
  const byGame = new Map<string, Stored<Value>>();
  for await (const item of table.range<Stored<Value>>(withPrefix(pk, sk)))
    byGame.set(item.sk.slice(sk.length), item);
  return byGame;
}

const attempts = 6;

/** Writes what `merge` makes of the item, if that is a change, and merges again if another device wrote first. */
export async function mergeInto<Value>(
  table: Table,
  key: Key,
  read: Stored<Value> | undefined,
  merge: (stored: Value | undefined) => Value,
): Promise<Value> {
  let stored = read;
  for (let attempt = 0; attempt < attempts; attempt += 1) {
    const value = merge(stored?.value);
    if (isDeepStrictEqual(value, stored?.value)) return value;
    const item: Stored<Value> = { ...key, version: 1, revision: (stored?.revision ?? 0) + 1, value };
    if (await table.put(item, ifUnchanged(stored))) return value;
    stored = await table.get<Stored<Value>>(key);
  }
  throw new ApiError('busy');
}
