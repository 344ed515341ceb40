export interface Linker {
  /** False if the two are in one group already. */
  link(a: number, b: number): boolean;
  /** The same number for all the programs of a group. */
  groupOf(index: number): number;
}

/** Gathers programs into groups, pair by pair. */
export function linker(): Linker {
  const parents = new Map<number, number>();
  function groupOf(index: number): number {
    while (parents.has(index)) index = parents.get(index)!;
    return index;
  }
  function link(a: number, b: number): boolean {
    const [first, second] = [groupOf(a), groupOf(b)];
    if (first !== second) parents.set(second, first);
    return first !== second;
  }
  return { link, groupOf };
}
