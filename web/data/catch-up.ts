import { currentOwner } from './account.ts';
import { IndexedNotebook } from './notebook/storage.ts';
import { sendWaitingGames } from './scores/waiting.ts';

/** Edits are waiting, or this device has never had the account's notes. */
async function notebookIsBehind(): Promise<boolean> {
  const notebook = new IndexedNotebook(currentOwner());
  try {
    const { waiting } = await notebook.countUnsent(1);
    return waiting > 0 || (await notebook.read((store) => store.epoch())) === undefined;
  } finally {
    await notebook.close();
  }
}

/** The notebook's own pages sync by themselves. Elsewhere its code is fetched only if there is work for it. */
async function catchUpNotebook(): Promise<void> {
  if (location.pathname.startsWith('/notebook')) return;
  try {
    if (await notebookIsBehind()) await (await import('./files/background.ts')).syncWithFiles('always');
  } catch {
    addEventListener('online', catchUpNotebook, { once: true });
  }
}

/** What a signed-in user's device does on opening the app, at whatever page. It never rejects. */
export async function catchUp(): Promise<void> {
  await Promise.all([sendWaitingGames(), catchUpNotebook()]);
}
