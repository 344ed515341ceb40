/**
 * Values by index, as a tree in which most branches are missing. Setting one copies one path and
 * shares the rest, so every world of a run can be kept.
 */
export type Sparse<T> = { readonly [branch: number]: Sparse<T> | T } | undefined;

/** Eight forks of eight branches cover the squares of 2,048 × 2,048, and the walls between them. */
const TOP_SHIFT = 21;

export function valueAt<T>(tree: Sparse<T>, index: number): T | undefined {
  let node = tree;
  for (let shift = TOP_SHIFT; node && shift > 0; shift -= 3)
    node = node[(index >> shift) & 7] as Sparse<T>;
  return node?.[index & 7] as T | undefined;
}

export function withValue<T>(
  tree: Sparse<T>,
  index: number,
  value: T,
  shift = TOP_SHIFT,
): Sparse<T> {
  const fork = { ...tree };
  const branch = (index >> shift) & 7;
  fork[branch] =
    shift === 0 ? value : withValue(fork[branch] as Sparse<T>, index, value, shift - 3);
  return fork;
}

/** In the order of their indexes. */
export function entriesOf<T>(tree: Sparse<T>, first = 0, shift = TOP_SHIFT): [number, T][] {
  return Object.entries(tree ?? {}).flatMap(([branch, node]): [number, T][] => {
    const index = first + (Number(branch) << shift);
    return shift === 0 ? [[index, node as T]] : entriesOf(node as Sparse<T>, index, shift - 3);
  });
}
