import { filesIn, isPicture } from '#shared/notes/files.ts';
import { kindOf } from '#shared/notes/kinds/registry.ts';
import type { NoteRow } from '#shared/notes/note.ts';
import { Icon } from '#web/ui/icon.tsx';
import { useAddress } from '../../files/use-address.ts';

/** The note's first picture. Until there is one, the icon of its kind. */
export function Picture({ row }: { row: NoteRow }) {
  const file = filesIn(row).find(({ id }) => isPicture(id));
  const address = useAddress(
    async () => file && (await import('#web/data/files/files.ts')).readFile(file.id),
    [file?.id],
  );

  if (file && address) return <img class="name-card-picture" src={address} alt={file.name} />;
  return (
    <span class="name-card-emblem">
      <Icon path={kindOf(row).icon} size={28} />
    </span>
  );
}
