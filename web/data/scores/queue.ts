import { lateAfterMs } from '#shared/scores/periods.ts';
import { guestOwner } from '../account.ts';
import { type QueuedGame, withScores } from './database.ts';

/** Oldest first, so that the first attempt at a daily is the one that ranks. */
export function queuedGames(owner: string): Promise<QueuedGame[]> {
  return withScores(owner, (database) => database.getAllFromIndex('queue', 'endedAt'));
}

export function enqueue(owner: string, game: QueuedGame): Promise<void> {
  return withScores(owner, async (database) => {
    await database.put('queue', game);
    if (owner !== guestOwner) return;
    // A guest's games wait for a sign-up, but only for as long as they could still rank.
    const tooOld = IDBKeyRange.upperBound(game.endedAt - lateAfterMs);
    for (const key of await database.getAllKeysFromIndex('queue', 'endedAt', tooOld)) {
      await database.delete('queue', key);
    }
  });
}
