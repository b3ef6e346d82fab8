import type { NamedFile } from '#shared/notes/files.ts';
import { withText } from '#web/i18n/text.ts';
import { lazyView } from '#web/ui/lazy-view.tsx';

// Plain HTTP has no service worker, so the signal may go before this code comes. The note must still show.

const Nothing = () => null;
const Name = ({ file }: { file: NamedFile }) => <i>[{file.name || '…'}]</i>;

export const KeptFile = lazyView(() => withText(import('./kept-file.tsx')).catch(() => ({ default: Name })));
export const Portrait = lazyView(() => import('./portrait.tsx').catch(() => ({ default: Nothing })));
export const CharacterFiles = lazyView(() =>
  withText(import('./character-files.tsx')).catch(() => ({ default: Nothing })),
);
