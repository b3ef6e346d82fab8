import type { ComponentType } from 'preact';
import type { Player } from '#shared/games/roster.ts';

/** What a game's `listing.tsx` exports as `listing`, for the list of games and a player's progress report. */
export interface Listing {
  /** Games are listed from the lowest. */
  place: number;
  href: string;
  name(): string;
  /** One sentence. */
  blurb(): string;
  /** SVG elements that fill 320 × 168. */
  Art: ComponentType;
  /** The game's part of the report, under a heading with its name. It says so when there is nothing yet. */
  Summary: ComponentType<{ player: Player }>;
}
