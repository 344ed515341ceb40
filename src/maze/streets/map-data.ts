/** What people get from OpenStreetMap in place of its XML, each told by how it starts. */
const OTHER_EXPORTS: [RegExp, string][] = [
  [/^\s*\{.*"osm3s"/s, "this is Overpass's JSON, and only OpenStreetMap XML can be read"],
  [/^\s*\{.*"FeatureCollection"/s, 'this is GeoJSON, and only OpenStreetMap XML can be read'],
  [/<gpx[\s>]/, 'this is a GPX track, and only OpenStreetMap XML can be read'],
  [/<kml[\s>]/, 'this is KML, and only OpenStreetMap XML can be read'],
  [/^You requested too many nodes/, 'OpenStreetMap refused this export, as its area is too large'],
];

/** In characters. It leaves room for a licence in a comment. */
const START = 5000;

export function isOsmXml(text: string): boolean {
  return /<osm[\s>]/.test(text.slice(0, START));
}

/** Why map data of another kind cannot be read. Null for anything else. */
export function faultOfOtherExport(text: string): string | null {
  const start = text.slice(0, START);
  return OTHER_EXPORTS.find(([sign]) => sign.test(start))?.[1] ?? null;
}
