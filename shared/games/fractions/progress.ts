import { type Mark, type Star, stars } from './attempt.ts';
import type { Mistake, Skill } from './sums.ts';

interface Practice {
  asked: number;
  /** The latest first answers, oldest first: 1 for right, 0 for a miss. */
  recent: string;
}

export interface Progress {
  version: 1;
  /** By the id of a shipped level. */
  stars: Partial<Record<string, Star[]>>;
  /** The latest daily level that was tried. It has no stars if it was not won. */
  daily?: { day: string; stars: Star[] };
  skills: Partial<Record<Skill, Practice>>;
  mistakes: Partial<Record<Mistake, number>>;
}

export const noProgress: Progress = { version: 1, stars: {}, skills: {}, mistakes: {} };

const solidAt = { remembered: 10, fewest: 5, share: 0.8 };

function joined<Key extends string, Value>(
  one: Partial<Record<Key, Value>>,
  other: Partial<Record<Key, Value>>,
  join: (one: Value, other: Value) => Value,
): Partial<Record<Key, Value>> {
  const both = { ...one, ...other };
  for (const key in both) {
    const [mine, theirs] = [one[key as Key], other[key as Key]];
    if (mine !== undefined && theirs !== undefined) Object.assign(both, { [key]: join(mine, theirs) });
  }
  return both;
}

const allStars = (one: Star[], other: Star[]) => stars.filter((star) => [...one, ...other].includes(star));

function longerPractice(one: Practice, other: Practice): Practice {
  if (one.asked !== other.asked) return one.asked > other.asked ? one : other;
  return one.recent > other.recent ? one : other;
}

function laterDaily(one: Progress['daily'], other: Progress['daily']): Progress['daily'] {
  if (!one || !other) return one ?? other;
  if (one.day !== other.day) return one.day > other.day ? one : other;
  return { day: one.day, stars: allStars(one.stars, other.stars) };
}

/** No star is lost and no count falls. The order of the two does not matter, nor does merging twice. */
export function mergeProgress(one: Progress, other: Progress): Progress {
  return {
    ...one,
    ...other,
    stars: joined(one.stars, other.stars, allStars),
    daily: laterDaily(one.daily, other.daily),
    skills: joined(one.skills, other.skills, longerPractice),
    mistakes: joined(one.mistakes, other.mistakes, Math.max),
  };
}

export function withMark(progress: Progress, { skill, right, mistake }: Mark): Progress {
  const { asked = 0, recent = '' } = progress.skills[skill] ?? {};
  const practice = { asked: asked + 1, recent: `${recent}${Number(right)}`.slice(-solidAt.remembered) };
  const counted = mistake && { [mistake]: (progress.mistakes[mistake] ?? 0) + 1 };
  return {
    ...progress,
    skills: { ...progress.skills, [skill]: practice },
    mistakes: { ...progress.mistakes, ...counted },
  };
}

type Standing = 'untried' | 'started' | 'shaky' | 'solid';

export function standingIn(
  progress: Progress,
  skill: Skill,
): { standing: Standing; right: number; of: number } {
  const recent = progress.skills[skill]?.recent ?? '';
  const tally = { right: recent.replaceAll('0', '').length, of: recent.length };
  if (tally.of < solidAt.fewest) return { standing: tally.of === 0 ? 'untried' : 'started', ...tally };
  return { standing: tally.right / tally.of >= solidAt.share ? 'solid' : 'shaky', ...tally };
}

/** Those made more than once, commonest first. */
export function recurringMistakes(progress: Progress): [Mistake, number][] {
  const counts = Object.entries(progress.mistakes) as [Mistake, number][];
  return counts.filter(([, count]) => count > 1).sort((one, other) => other[1] - one[1]);
}
