import { currentOwner } from '#web/data/account.ts';
import { nameIn, personIn } from '../live/people.ts';

/** A member's name for the middle of a sentence, where "A former member" has no capital. */
export function nameWithin(spaceId: string, userId: string): string {
  const name = nameIn(spaceId, userId);
  return userId === currentOwner() || personIn(spaceId, userId).name ? name : name.toLowerCase();
}
