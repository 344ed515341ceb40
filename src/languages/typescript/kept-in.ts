/** The map's value for this key, which is made and put there if it has none. */
export function keptIn<Key, Value>(
  map: Map<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}
