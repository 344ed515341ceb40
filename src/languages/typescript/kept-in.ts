/** The map's value for this key, which is made and put there if it has none. */
export function keptIn<K, V>(map: Map<K, V>, key: K, make: () => NoInfer<V>): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}
