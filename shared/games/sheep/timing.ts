import { type SheepRecord, sheep } from './rules.ts';

/** Seeing, typing and sending take longer than this, even for a number that is taken in at a glance. */
const reactionMs = 300;
/** About ten times as fast as people count. */
const perSheepMs = 30;
/** Anyone may hammer the keys and be right by luck, but only this much more often than they are wrong. */
const luckyAllowance = 2;

function fastestCountMs(flock: number): number {
  return reactionMs + perSheepMs * flock;
}

/** Answers too quick to have been counted are guesses, so most of them must be wrong. */
export function isHumanlyTimed(record: SheepRecord): boolean {
  let state = sheep.start(record.seed, record.setup);
  let shownAt = 0;
  let luck = 0;
  for (const { at, move } of record.moves) {
    const guessed = move !== 'stop' && at - shownAt < fastestCountMs(state.flock);
    if (guessed) luck += move === state.flock ? 1 : -1;
    const played = sheep.play(state, move, at);
    if (played.ok) state = played.state;
    shownAt = at;
  }
  return luck <= luckyAllowance;
}
