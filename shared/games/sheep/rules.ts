import type { Game, GameRecord, Played } from '../game.ts';
import { seededRandom } from '../random.ts';
import { type Difficulty, flockSizes, type SheepSetup } from './setup.ts';

/** An answer, or `stop`: the clock ran out or the player gave up. */
export type SheepMove = number | 'stop';
export type SheepRecord = GameRecord<SheepSetup, SheepMove>;

export interface SheepState {
  seed: number;
  setup: SheepSetup;
  /** How many flocks have been answered. */
  round: number;
  /** How many sheep are in the field. */
  flock: number;
  correct: number;
  incorrect: number;
  /** The sheep in every flock answered so far. */
  possible: number;
  /** When the clock reaches 00:00, in milliseconds since the start. */
  deadline: number;
  bonusMs: number;
  /** Exact answers in a row. It earns no points. */
  streak: number;
  /** The latest answer, and what it did to the clock. */
  last?: { flock: number; error: number; clockMs: number };
  over: boolean;
}

export const maxAnswer = 99;
const timeAttack = { bonusMs: 2000, maxBonusMs: 60_000, penaltyMs: 5000 };

const answers = Array.from({ length: maxAnswer + 1 }, (_, answer) => answer);

/** Never the size of the flock before, so that a new flock is plainly new. */
function flockSize(seed: number, difficulty: Difficulty, round: number, previous?: number): number {
  const { min, max } = flockSizes[difficulty];
  const sizes = answers.filter((size) => size >= min && size <= max && size !== previous);
  return seededRandom(seed, round).pick(sizes);
}

function reward(state: SheepState, error: number): { points: number; clockMs: number } {
  if (state.setup.mode === 'classic') return { points: Math.max(0, state.flock - error), clockMs: 0 };
  if (error > 0) return { points: 0, clockMs: -timeAttack.penaltyMs };
  return {
    points: state.flock,
    clockMs: Math.min(timeAttack.bonusMs, timeAttack.maxBonusMs - state.bonusMs),
  };
}

function play(state: SheepState, move: SheepMove, at: number): Played<SheepState, 'over' | 'not-an-answer'> {
  if (state.over) return { ok: false, why: 'over' };
  if (move !== 'stop' && !answers.includes(move)) return { ok: false, why: 'not-an-answer' };
  if (move === 'stop' || at >= state.deadline) return { ok: true, state: { ...state, over: true } };

  const error = Math.abs(move - state.flock);
  const { points, clockMs } = reward(state, error);
  const round = state.round + 1;
  const deadline = state.deadline + clockMs;
  return {
    ok: true,
    state: {
      ...state,
      round,
      flock: flockSize(state.seed, state.setup.difficulty, round, state.flock),
      correct: state.correct + points,
      incorrect: state.incorrect + error,
      possible: state.possible + state.flock,
      deadline,
      bonusMs: state.bonusMs + Math.max(0, clockMs),
      streak: error === 0 ? state.streak + 1 : 0,
      last: { flock: state.flock, error, clockMs },
      over: at >= deadline,
    },
  };
}

export const sheep: Game<SheepSetup, SheepState, SheepMove> = {
  id: 'sheep',
  version: 1,
  start: (seed, setup) => ({
    seed,
    setup,
    round: 0,
    flock: flockSize(seed, setup.difficulty, 0),
    correct: 0,
    incorrect: 0,
    possible: 0,
    deadline: setup.seconds * 1000,
    bonusMs: 0,
    streak: 0,
    over: false,
  }),
  legalMoves: (state) => (state.over ? [] : [...answers, 'stop']),
  play,
  isOver: (state) => state.over,
  score: (state) => state.correct,
};

/** The share of the possible sheep that were counted, from 0 to 1; nothing before the first answer. */
export function accuracy(state: SheepState): number | undefined {
  return state.possible === 0 ? undefined : state.correct / state.possible;
}

/** What was typed, as an answer. Spaces, leading zeros and full-width digits are fine. */
export function parseAnswer(typed: string): number | undefined {
  const digits = typed.normalize('NFKC').trim();
  if (!/^\d+$/.test(digits)) return undefined;
  return Number(digits) <= maxAnswer ? Number(digits) : undefined;
}
