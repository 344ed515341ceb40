/** The list with these items in it, or without them. */
export function toggled<T>(list: readonly T[] | undefined, items: readonly T[], on: boolean): T[] {
  const others = (list ?? []).filter((item) => !items.includes(item));
  return on ? [...others, ...items] : others;
}
