import type { syncGamesRoute } from '#shared/api/games.ts';
import { dayMs } from '#shared/scores/periods.ts';
import { currentOwner } from '../account.ts';
import { callApi, Unreachable } from '../api.ts';
import { gamesRevision, unsentMark } from './changes.ts';
import { withGames } from './database.ts';
import { packLogbooks, unpackLogbooks } from './logbooks.ts';
import { applyRoster, currentPlayer, knownRoster } from './players.ts';
import { shelfOf } from './shelf.ts';

const address = { method: 'POST', path: '/api/games/sync', access: 'user' } as const;
/** Players who are not playing are fetched this often, to be ready for a day with no signal. */
const staleAfterMs = dayMs;
const restMs = 2000;
const retryMs = 60_000;

const owner = currentOwner();
const shelf = shelfOf(owner);
const syncedAt = (player: string) => `${player}/synced-at`;

async function syncPlayer(player: string): Promise<void> {
  const mark = shelf.read(unsentMark(player));
  const logbooks = await withGames(owner, (database) => packLogbooks(database, player));
  const reply = await callApi<typeof syncGamesRoute>(address, { roster: knownRoster(), player, logbooks });
  await applyRoster(reply.roster);
  if (knownRoster().removed.includes(player)) return;
  const complete = await withGames(owner, (database) => unpackLogbooks(database, player, reply));
  if (!complete) shelf.write(unsentMark(player), 'left-over');
  else if (shelf.read(unsentMark(player)) === mark) shelf.remove(unsentMark(player));
  shelf.write(syncedAt(player), Date.now());
  gamesRevision.value += 1;
}

function isDue(player: string): boolean {
  const age = Date.now() - (shelf.read<number>(syncedAt(player)) ?? 0);
  return shelf.read(unsentMark(player)) !== undefined || age > staleAfterMs;
}

/** Whoever is playing goes first, which also brings the players that other devices have added. */
export async function syncGames(): Promise<void> {
  const playing = currentPlayer.peek().id;
  await syncPlayer(playing);
  for (const { id } of knownRoster().players) if (id !== playing && isDue(id)) await syncPlayer(id);
}

let running = false;
let wanted = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Many requests in a row make one sync now, and one more after a rest. It never rejects. */
export async function requestSync(): Promise<void> {
  wanted = true;
  if (running) return;
  running = true;
  while (wanted) {
    wanted = false;
    clearTimeout(retry);
    await syncGames().catch((error) => {
      if (!(error instanceof Unreachable)) console.warn(error);
      retry = setTimeout(requestSync, retryMs);
      addEventListener('online', requestSync, { once: true });
    });
    await new Promise((rested) => setTimeout(rested, restMs));
  }
  running = false;
}
