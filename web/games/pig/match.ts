import type { Odds } from '#shared/games/pig/odds.ts';
import { beginnerMove, holdAtTwentyMove, type Opponent, perfectMove } from '#shared/games/pig/opponents.ts';
import { type PigMove, positionAfter } from '#shared/games/pig/position.ts';
import { type PigState, pig } from '#shared/games/pig/rules.ts';
import { savedFor } from '#web/data/games/saved.ts';
import { freshSeed } from '../common/fresh-seed.ts';

/** What the start screen asks. */
export interface Choice {
  against: 'computer' | 'people';
  opponent: Opponent;
  /** As typed. An empty one stands for the player's animal. */
  names: [string, string];
  twoRoll: boolean;
  coach: boolean;
}

/** A player's choices, and their game until they leave it. */
export interface Match {
  version: 1;
  choice: Choice;
  game?: PigState;
}

export const firstMatch: Match = {
  version: 1,
  choice: { against: 'computer', opponent: 'beginner', names: ['', ''], twoRoll: false, coach: false },
};

export const savedMatch = (player: string) => savedFor<Match>(player, 'pig');

export function startGame({ against, twoRoll }: Choice): PigState {
  return pig.start(freshSeed(), { variant: against === 'people' && twoRoll ? 'two-roll' : 'standard' });
}

/** Nothing while Perfect still waits for its odds. */
export function computersMove(
  opponent: Opponent,
  { seed, steps }: PigState,
  odds?: Odds,
): PigMove | undefined {
  const position = positionAfter(steps);
  if (opponent === 'beginner') return beginnerMove(position, seed + steps.length);
  if (opponent === 'twenty') return holdAtTwentyMove(position);
  return odds && perfectMove(position, odds);
}
