import type { Game, Played } from '../game.ts';
import { seededRandom } from '../random.ts';
import { faces, movesIn, type PigMove, positionAfter, type Step, type Variant } from './position.ts';

interface PigSetup {
  variant: Variant;
}

export interface PigState extends PigSetup {
  seed: number;
  steps: Step[];
}

const legalMoves = ({ steps, variant }: PigState) => movesIn(positionAfter(steps), variant);

function play(state: PigState, move: PigMove): Played<PigState, 'not-now'> {
  if (!legalMoves(state).includes(move)) return { ok: false, why: 'not-now' };
  const step = move === 'hold' ? move : seededRandom(state.seed, state.steps.length).int(1, faces);
  return { ok: true, state: { ...state, steps: [...state.steps, step] } };
}

/** Pig on one device. Its die comes from the seed, so a reload cannot change a roll. */
export const pig: Game<PigSetup, PigState, PigMove> = {
  id: 'pig',
  version: 1,
  start: (seed, { variant }) => ({ seed, variant, steps: [] }),
  legalMoves,
  play,
  isOver: ({ steps }) => positionAfter(steps).won,
  score: ({ steps }) => positionAfter(steps).scores[0],
};
