import type { Sparse } from '../../engine/sparse';

/** Visits each index whose value differs, and spends no time on branches that the trees share. */
export function forEachChange<T>(
  one: Sparse<T> | T,
  other: Sparse<T> | T,
  visit: (index: number) => void,
  index = 0,
): void {
  if (one === other) return;
  if (typeof (one ?? other) !== 'object') return visit(index);
  for (let branch = 0; branch < 8; branch++) {
    const [a, b] = [(one as Sparse<T>)?.[branch], (other as Sparse<T>)?.[branch]];
    forEachChange(a, b, visit, index * 8 + branch);
  }
}
