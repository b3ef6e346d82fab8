import type { Signal } from '@preact/signals';
import { currentOwner, signInExpired } from '../account.ts';
import { requestBackgroundSync } from '../background.ts';
import type { QueuedGame } from './database.ts';
import { type Answer, scoresSyncTag, sendGame, sendQueuedGames } from './send.ts';

export type Ranking = Answer | { status: 'sending' | 'waiting' | 'guest' | 'signed-out' };

const retryMs = { first: 5000, longest: 5 * 60_000 };

/** This page's games that have no answer yet. */
const watched = new Map<string, { game: QueuedGame; ranking: Signal<Ranking> }>();
let sending = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;
let failures = 0;

function settle({ retryKey }: QueuedGame, answer: Answer): void {
  const watcher = watched.get(retryKey);
  if (watcher) watcher.ranking.value = answer;
  watched.delete(retryKey);
}

async function sendAll(): Promise<void> {
  clearTimeout(retry);
  const owner = currentOwner();
  try {
    await sendQueuedGames(owner, settle);
    // The service worker took these from the queue, or the disk had no room for them.
    for (const { game } of [...watched.values()]) settle(game, await sendGame(owner, game));
    failures = 0;
  } catch {
    const status = signInExpired.peek() ? 'signed-out' : 'waiting';
    for (const { ranking } of watched.values()) ranking.value = { status };
    addEventListener('online', sendWaitingGames, { once: true });
    retry = setTimeout(sendWaitingGames, Math.min(retryMs.first * 2 ** failures++, retryMs.longest));
    requestBackgroundSync(scoresSyncTag);
  }
}

/** Sends what is queued, and keeps trying for as long as the page is open. It never rejects. */
export function sendWaitingGames(): Promise<void> {
  sending = sending.then(sendAll);
  return sending;
}

/** Sends a game that has just been queued, and keeps `ranking` up to date with what becomes of it. */
export function sendAndWatch(game: QueuedGame, ranking: Signal<Ranking>): void {
  watched.set(game.retryKey, { game, ranking });
  sendWaitingGames();
}
