import { faces, goal, otherSeat, type PigMove, type Position } from './position.ts';

/** The mover's chance of winning in every situation of standard Pig, with both playing perfectly. */
export type Odds = Float64Array;

/** A position as the mover sees it. `you + turn` and `them` are under the goal. */
export interface Situation {
  you: number;
  them: number;
  turn: number;
}

export const indexOf = (you: number, them: number, turn: number) => (you * goal + them) * goal + turn;

export function situationOf({ scores, mover, turnTotal }: Position): Situation {
  return { you: scores[mover], them: scores[otherSeat(mover)], turn: turnTotal };
}

export function chanceAt(odds: Odds, you: number, them: number, turn: number): number {
  return you + turn >= goal ? 1 : (odds[indexOf(you, them, turn)] ?? Number.NaN);
}

export function chanceIfRolling(odds: Odds, you: number, them: number, turn: number): number {
  let sum = 1 - chanceAt(odds, them, you, 0);
  for (let face = 2; face <= faces; face += 1) sum += chanceAt(odds, you, them, turn + face);
  return sum / faces;
}

export function chanceIfHolding(odds: Odds, you: number, them: number, turn: number): number {
  return 1 - chanceAt(odds, them, you + turn, 0);
}

interface Advice {
  roll: number;
  /** Missing before the first roll, when holding is not allowed. */
  hold?: number;
  best: PigMove;
  /** The chance of winning with the best move. */
  chance: number;
}

export function adviceFor(odds: Odds, { you, them, turn }: Situation): Advice {
  const roll = chanceIfRolling(odds, you, them, turn);
  if (turn === 0) return { roll, best: 'roll', chance: roll };
  const hold = chanceIfHolding(odds, you, them, turn);
  return { roll, hold, best: hold > roll ? 'hold' : 'roll', chance: Math.max(roll, hold) };
}

/**
 * The runs of turn totals at which holding is best, for these scores. There can be several: with the goal in
 * reach, rolling becomes right again.
 */
export function holdingRuns(odds: Odds, you: number, them: number): { from: number; to: number }[] {
  const runs: { from: number; to: number }[] = [];
  for (let turn = 1; you + turn < goal; turn += 1) {
    if (adviceFor(odds, { you, them, turn }).best === 'roll') continue;
    const run = runs.at(-1);
    if (run?.to === turn - 1) run.to = turn;
    else runs.push({ from: turn, to: turn });
  }
  return runs;
}
