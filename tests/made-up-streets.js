/** An .osm file of ways, each `{ tags, points }`, with points in thousandths of a degree. */
export function osmOf(ways) {
  let id = 0;
  const parts = ways.flatMap(({ tags, points }) => {
    const ids = points.map(() => ++id);
    return [
      ...points.map(([x, y], at) => `<node id="${ids[at]}" lon="${x / 1e3}" lat="${y / 1e3}"/>`),
      `<way id="${++id}">`,
      ...ids.map((ref) => `<nd ref="${ref}"/>`),
      ...Object.entries(tags).map(([k, v]) => `<tag k="${k}" v="${v}"/>`),
      '</way>',
    ];
  });
  return `<?xml version="1.0"?>\n<osm version="0.6">\n${parts.join('\n')}\n</osm>\n`;
}

/** Ways round `blocks` by `blocks` square blocks. */
export function gridOfWays(blocks, tags = { highway: 'residential' }) {
  return Array.from({ length: blocks + 1 }, (_, at) => {
    const points = [0, blocks].map((end) => [at, end]);
    return [points, points.map((point) => point.toReversed())];
  }).flatMap((pair) => pair.map((points) => ({ tags, points })));
}
