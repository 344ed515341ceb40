export type RoadKind = 'streets' | 'lanes';

export const OSM_ATTRIBUTION = '© OpenStreetMap contributors';

/** OpenStreetMap's `highway` values, and the `class` values that OpenMapTiles groups them in. */
const STREETS =
  /^((trunk|primary|secondary|tertiary)(_link)?|minor|residential|unclassified|living_street|road|pedestrian|busway)$/;
const LANES = /^(service|track|path|footway|cycleway|steps|bridleway)$/;

/** Null for railways, ferries, motorways, platforms, roads being built and all else. */
export function kindOfRoad(type: string): RoadKind | null {
  if (STREETS.test(type)) return 'streets';
  return LANES.test(type) ? 'lanes' : null;
}

/** For a feature of the `transportation` layer of a map tile. */
export function kindOfTileRoad(properties: Record<string, unknown>): RoadKind | null {
  if (properties.brunnel === 'tunnel' || properties.indoor) return null;
  const type = properties.class === 'path' ? (properties.subclass ?? 'path') : properties.class;
  return kindOfRoad(String(type));
}
