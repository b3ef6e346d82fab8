import { ApiError, type ApiErrorCode } from '#shared/api/errors.ts';
import type { Posted, submitGameRoute } from '#shared/api/scores.ts';
import { guestOwner } from '../account.ts';
import { callApi } from '../api.ts';
import { type QueuedGame, withScores } from './database.ts';
import { queuedGames } from './queue.ts';

export const scoresSyncTag = 'scores';

/** The server's last word on a game. */
export type Answer = Posted | { status: 'refused'; why: ApiErrorCode };

/** Sending the same game again could not change these. */
const finalStatuses = [400, 409, 413, 422];

const address = { method: 'POST', path: '/api/scores', access: 'user' } as const;

/** Rejects when the game should be sent again later. */
export async function sendGame(owner: string, game: QueuedGame): Promise<Answer> {
  try {
    return await callApi<typeof submitGameRoute>(address, game, { as: owner });
  } catch (error) {
    if (error instanceof ApiError && finalStatuses.includes(error.status)) {
      return { status: 'refused', why: error.code };
    }
    throw error;
  }
}

/** Stops, and rejects, at the first game that must wait. Tabs and the service worker may all run it at once. */
export async function sendQueuedGames(
  owner: string,
  onAnswer?: (game: QueuedGame, answer: Answer) => void,
): Promise<void> {
  if (owner === guestOwner) return;
  for (const game of await queuedGames(owner)) {
    const answer = await sendGame(owner, game);
    await withScores(owner, (database) => database.delete('queue', game.retryKey));
    onAnswer?.(game, answer);
  }
}
