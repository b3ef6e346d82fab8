import { adviceFor, type Odds, type Situation, situationOf } from './odds.ts';
import { after, opening, type PigMove, type Position, type Seat, type Step } from './position.ts';

export interface Slip {
  seat: Seat;
  /** Counted from 1, over both players. */
  turnNumber: number;
  situation: Situation;
  made: PigMove;
  /** The chance of winning that it gave away. */
  cost: number;
}

interface Review {
  /** Seat 0's chance of winning at the start, and after each turn. */
  chances: number[];
  /** Every decision that was not the best, the costliest first. */
  slips: Slip[];
}

function firstSeatChance(odds: Odds, position: Position): number {
  const chance = position.won ? 1 : adviceFor(odds, situationOf(position)).chance;
  return position.mover === 0 ? chance : 1 - chance;
}

/** For a standard game. */
export function review(steps: readonly Step[], odds: Odds): Review {
  let position = opening;
  const chances = [firstSeatChance(odds, position)];
  const slips: Slip[] = [];
  for (const step of steps) {
    const situation = situationOf(position);
    const advice = adviceFor(odds, situation);
    const made = step === 'hold' ? step : 'roll';
    const cost = advice.chance - (advice[made] ?? advice.chance);
    if (cost > 0) slips.push({ seat: position.mover, turnNumber: chances.length, situation, made, cost });
    position = after(position, step);
    if (position.rolls === 0) chances.push(firstSeatChance(odds, position));
  }
  return { chances, slips: slips.sort((one, other) => other.cost - one.cost) };
}
