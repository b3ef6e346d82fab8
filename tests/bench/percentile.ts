/** By nearest rank: the least value that this share of them do not exceed. */
export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values: number[]) => percentile(values, 0.5);
