import { syncWithFiles } from '#web/data/files/background.ts';
import { notebookSyncTag } from '#web/data/notebook/connect.ts';
import { scoresSyncTag, sendQueuedGames } from '#web/data/scores/send.ts';
import { storedOwner } from '#web/data/tokens.ts';

/**
 * What to do for each tag of `requestBackgroundSync`. Work that rejects is tried again later by the
 * browser. Import it statically: a service worker has no `import()`.
 */
export const backgroundWork: Record<string, () => Promise<unknown>> = {
  [notebookSyncTag]: syncWithFiles,
  [scoresSyncTag]: async () => sendQueuedGames(await storedOwner()),
};
