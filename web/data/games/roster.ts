import { firstPlayer, newRoster, type Roster } from '#shared/games/roster.ts';
import type { Shelf } from './shelf.ts';

export interface DeviceRoster extends Roster {
  /** Who is playing. Each device has its own. */
  currentId: string;
}

export const rosterName = 'players';

export function readRoster(shelf: Shelf): DeviceRoster {
  return shelf.read<DeviceRoster>(rosterName) ?? { ...newRoster, currentId: firstPlayer.id };
}
