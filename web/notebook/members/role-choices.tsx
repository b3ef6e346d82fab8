import type { Role } from '#shared/sync/roster.ts';
import { Choices } from '#web/ui/choices.tsx';
import { text } from './text/text.ts';

const offeredRoles: Role[] = ['player', 'gm', 'reader'];

/** The roles, and under them what the chosen one may do. */
export function RoleChoices(props: { legend: string; value: Role; onChange(role: Role): void }) {
  return (
    <>
      <Choices {...props} options={offeredRoles.map((value) => ({ value, label: text().roles[value] }))} />
      <p class="muted" aria-live="polite">
        {text().rights[props.value]}
      </p>
    </>
  );
}
