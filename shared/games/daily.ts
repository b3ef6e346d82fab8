import { dayMs } from '../scores/periods.ts';
import { maxSeed } from './game.ts';
import { seededRandom } from './random.ts';

/** Everyone's seed for that UTC day. A device works it out alone, so a daily game needs no signal. */
export function dailySeed(day: string): number {
  return seededRandom(Date.parse(day) / dayMs).int(0, maxSeed);
}
