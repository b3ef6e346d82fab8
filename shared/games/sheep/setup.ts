export const difficulties = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof difficulties)[number];

export const flockSizes: Record<Difficulty, { min: number; max: number }> = {
  easy: { min: 3, max: 8 },
  medium: { min: 6, max: 15 },
  hard: { min: 12, max: 25 },
};

export const modes = ['classic', 'time-attack'] as const;
export type Mode = (typeof modes)[number];

/** In seconds. */
export const durations = [30, 60, 120, 300] as const;
export type Duration = (typeof durations)[number];
const rankedDuration: Duration = 120;

export interface SheepSetup {
  mode: Mode;
  difficulty: Difficulty;
  seconds: Duration;
  /** Set for the daily flock: the UTC day whose seed is played. */
  day?: string;
}

export const defaultSetup: SheepSetup = { mode: 'classic', difficulty: 'medium', seconds: rankedDuration };

export function dailySetup(day: string): SheepSetup {
  return { mode: 'time-attack', difficulty: 'medium', seconds: rankedDuration, day };
}

export const sheepBoards = ['sheep-easy', 'sheep-medium', 'sheep-hard', 'sheep-daily'] as const;
type SheepBoard = (typeof sheepBoards)[number];

/** Classic has no board, because answering at random very fast beats counting there. */
export function boardOf({ mode, difficulty, seconds, day }: SheepSetup): SheepBoard | undefined {
  if (mode !== 'time-attack' || seconds !== rankedDuration) return undefined;
  if (day === undefined) return `sheep-${difficulty}`;
  return difficulty === dailySetup(day).difficulty ? 'sheep-daily' : undefined;
}

export const dailyList = 'daily';

/** Names the personal list that a game's score can be compared with. */
export function listOf({ mode, difficulty, seconds, day }: SheepSetup): string {
  return day === undefined ? `${mode}/${difficulty}/${seconds}` : dailyList;
}

export function setupOfList(list: string): SheepSetup | undefined {
  return modes
    .flatMap((mode) =>
      difficulties.flatMap((difficulty) => durations.map((seconds) => ({ mode, difficulty, seconds }))),
    )
    .find((setup) => listOf(setup) === list);
}
