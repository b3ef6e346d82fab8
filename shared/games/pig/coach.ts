import { chanceIfHolding, chanceIfRolling, type Odds, situationOf } from './odds.ts';
import { movesIn, type PigMove, type Position, type Variant } from './position.ts';
import { twoRollChance } from './two-roll.ts';

interface Prospect {
  move: PigMove;
  /** Of winning, if both play perfectly from then on. */
  chance: number;
}

/** Each move that is on offer, the best first. `odds` must be the variant's. */
export function prospectsIn(odds: Odds, position: Position, variant: Variant): Prospect[] {
  const situation = situationOf(position);
  const { you, them, turn } = situation;
  function chanceOf(move: PigMove): number {
    if (move === 'hold') return chanceIfHolding(odds, you, them, turn);
    if (variant === 'standard') return chanceIfRolling(odds, you, them, turn);
    return twoRollChance(odds, situation, 2 - position.rolls);
  }
  return movesIn(position, variant)
    .map((move) => ({ move, chance: chanceOf(move) }))
    .sort((one, other) => other.chance - one.chance);
}
