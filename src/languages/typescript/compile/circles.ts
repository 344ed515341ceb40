import { keptIn } from '../kept-in';

/** Drops what nothing leads to, and then what only that led to, and so on. */
function withoutSources<Vertex>(links: [Vertex, Vertex][]): [Vertex, Vertex][] {
  const onward = new Map<Vertex, Vertex[]>();
  const waysIn = new Map<Vertex, number>();
  for (const [from, to] of links) {
    keptIn(onward, from, () => []).push(to);
    waysIn.set(to, (waysIn.get(to) ?? 0) + 1);
  }
  const dropped = new Set([...onward.keys()].filter((vertex) => !waysIn.has(vertex)));
  for (const vertex of dropped) {
    for (const next of onward.get(vertex) ?? []) {
      waysIn.set(next, waysIn.get(next)! - 1);
      if (waysIn.get(next) === 0) dropped.add(next);
    }
  }
  return links.filter(([from]) => !dropped.has(from));
}

/** All that lies on a circle of links, or on the way from one circle to another. */
export function inCircles<Vertex>(links: [Vertex, Vertex][]): Set<Vertex> {
  const backwards = withoutSources(links).map(([from, to]): [Vertex, Vertex] => [to, from]);
  return new Set(withoutSources(backwards).flat());
}
