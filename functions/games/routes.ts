import { endpoint } from '#functions/platform/endpoint.ts';
import type { Table } from '#functions/platform/table.ts';
import { ApiError } from '#shared/api/errors.ts';
import { syncGamesRoute } from '#shared/api/games.ts';
import { logbookLimits } from '#shared/games/logbook.ts';
import { mergeRosters, newRoster, playerLimits, type Roster } from '#shared/games/roster.ts';
import { type Logbook, mergeLogbook } from './logbook.ts';
import { logbookKey, logbooksOf, mergeInto, rosterKey, type Stored } from './store.ts';

const holds = (roster: Roster, player: string) => roster.players.some(({ id }) => id === player);

async function syncRoster(table: Table, userId: string, sent: Roster): Promise<Roster> {
  function merge(stored = newRoster): Roster {
    const roster = mergeRosters(stored, sent);
    if (roster.players.length <= playerLimits.merged) return roster;
    throw new ApiError('too_large', `An account holds ${playerLimits.merged} players. Remove some.`);
  }

  const stored = await table.get<Stored<Roster>>(rosterKey(userId));
  const merged = merge(stored?.value);
  // Their logbooks go first: after a crash, the roster still names them for the next try.
  for (const { id } of stored?.value.players.filter((player) => !holds(merged, player.id)) ?? []) {
    for (const logbook of (await logbooksOf(table, userId, id)).values()) await table.delete(logbook);
  }
  return mergeInto(table, rosterKey(userId), stored, merge);
}

const syncGames = endpoint(syncGamesRoute, async (request, { table, epoch, caller: { userId } }) => {
  const roster = await syncRoster(table, userId, request.roster);
  if (!holds(roster, request.player)) return { epoch, roster, logbooks: [] };

  const stored = await logbooksOf<Logbook>(table, userId, request.player);
  if (new Set([...stored.keys(), ...request.logbooks.map(({ game }) => game)]).size > logbookLimits.games) {
    throw new ApiError('too_large', `A player has at most ${logbookLimits.games} games. Send fewer.`);
  }
  const logbooks = new Map([...stored].map(([game, { value }]) => [game, value]));
  for (const sent of request.logbooks) {
    const key = logbookKey(userId, request.player, sent.game);
    const merge = (logbook: Logbook | undefined) => mergeLogbook(logbook, sent);
    logbooks.set(sent.game, await mergeInto(table, key, stored.get(sent.game), merge));
  }
  return { epoch, roster, logbooks: [...logbooks].map(([game, logbook]) => ({ game, ...logbook })) };
});

export const endpoints = [syncGames];
