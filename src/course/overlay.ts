// A link gives a lesson's further languages as what differs from its first, to stay short.
type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** A list is gone into only if it keeps its length. */
function areAlike(base: unknown, other: unknown): base is Fields {
  if (Array.isArray(base)) return Array.isArray(other) && other.length === base.length;
  return hasFields(base) && hasFields(other) && !Array.isArray(other);
}

/**
 * Between two JSON values: `[value]` replaces, `[]` removes, and an object has an overlay for each
 * field or index that differs. Undefined if nothing does.
 */
export function overlayOf(base: unknown, other: unknown): unknown {
  if (base === other) return undefined;
  if (!areAlike(base, other)) return other === undefined ? [] : [other];
  const changes = Object.keys({ ...base, ...(other as Fields) })
    .map((key) => [key, overlayOf(base[key], (other as Fields)[key])])
    .filter(([, overlay]) => overlay);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

export function withOverlay(base: unknown, overlay: unknown): unknown {
  if (Array.isArray(overlay)) return overlay[0];
  if (!hasFields(overlay) || !hasFields(base)) return base;
  if (Array.isArray(base)) return base.map((item, index) => withOverlay(item, overlay[index]));
  const fields = Object.keys({ ...base, ...overlay }).map((key) => [
    key,
    withOverlay(base[key], overlay[key]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
