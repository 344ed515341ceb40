/** How often each value occurs, in order of first appearance. */
export function tally<T>(values: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Of values that occur equally often, the first. There must be at least one. */
export function commonest<T>(values: Iterable<T>): T {
  return [...tally(values)].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}
