export const periods = ['today', 'week', 'all'] as const;
export type Period = (typeof periods)[number];

export const dayMs = 24 * 60 * 60 * 1000;

/** A game that reaches the server later than this is a personal best only. */
export const lateAfterMs = 2 * dayMs;

/** The UTC day of a moment, as `2027-01-31`. */
export function utcDay(time: number): string {
  return new Date(time).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** Which day or week a moment is in, named by its first UTC day. Later spans sort later. */
export function spanOf(period: Period, time: number): string {
  if (period === 'all') return 'all';
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return utcDay(period === 'week' ? time - daysSinceMonday * dayMs : time);
}
