import { addTo } from '../tally';
import { cheapestWay } from './cheapest-way';
import { lengthOf, type Polyline } from './line';

/** A road from one numbered junction to another, with no turning off it. */
export interface Street {
  from: number;
  to: number;
  line: Polyline;
}

/** A block narrower than this, in squares, is a traffic island or the middle of an avenue. */
const NARROWEST_BLOCK = 1.35;

export function totalLength(streets: Street[]): number {
  return streets.reduce((sum, { line }) => sum + lengthOf(line), 0);
}

export function leaving(junction: number, street: Street): Street {
  const { from, to, line } = street;
  return from === junction ? street : { from: to, to: from, line: line.toReversed() };
}

function connect(at: Map<number, Street[]>, street: Street): void {
  for (const end of [street.from, street.to]) addTo(at, end, street);
}

/** The streets at each junction. A ring is there twice. */
export function junctionsOf(streets: Street[]): Map<number, Street[]> {
  const at = new Map<number, Street[]>();
  for (const street of streets) connect(at, street);
  return at;
}

/** The blocks that a connected network goes round. */
export function countLoops(streets: Street[]): number {
  return streets.length === 0 ? 0 : streets.length - junctionsOf(streets).size + 1;
}

/** Makes one street of each run of streets with no turning off it. */
export function joinUp(streets: Street[]): Street[] {
  const at = junctionsOf(streets);
  const left = new Set(streets);
  const extend = ({ from, to, line }: Street): Street => {
    const whole = { from, to, line: [...line] };
    for (;;) {
      const here = at.get(whole.to)!;
      const next = here.length === 2 && here.find((street) => left.has(street));
      if (!next) return whole;
      left.delete(next);
      const onward = leaving(whole.to, next);
      for (const point of onward.line.slice(1)) whole.line.push(point);
      whole.to = onward.to;
    }
  };
  const joined: Street[] = [];
  for (const street of left) {
    left.delete(street);
    const { from, to, line } = extend(street);
    joined.push(extend({ from: to, to: from, line: line.reverse() }));
  }
  return joined;
}

function longestNetwork(streets: Street[]): Street[] {
  const at = junctionsOf(streets);
  const left = new Set(streets);
  let longest = { streets: [] as Street[], length: 0 };
  for (const first of left) {
    const network = new Set([first]);
    for (const street of network) {
      left.delete(street);
      for (const next of [...at.get(street.from)!, ...at.get(street.to)!]) network.add(next);
    }
    const length = totalLength([...network]);
    if (length > longest.length) longest = { streets: [...network], length };
  }
  return longest.streets;
}

/** One connected network, without the dead ends that are shorter than `shortestDeadEnd`. */
export function tidy(streets: Street[], shortestDeadEnd: number): Street[] {
  const joined = joinUp(streets);
  const at = junctionsOf(joined);
  const kept = joined.filter(
    ({ from, to, line }) =>
      (at.get(from)!.length > 1 && at.get(to)!.length > 1) || lengthOf(line) >= shortestDeadEnd,
  );
  return kept.length < joined.length ? tidy(kept, shortestDeadEnd) : longestNetwork(kept);
}

/** Twice the area over the perimeter: the width of a strip, or half the side of a square. */
function widthInside(ring: Polyline): number {
  let twiceArea = 0;
  for (let at = 1; at < ring.length; at++) {
    twiceArea += ring[at - 1]!.x * ring[at]!.y - ring[at]!.x * ring[at - 1]!.y;
  }
  return Math.abs(twiceArea) / lengthOf(ring);
}

/** Leaves out the longest side of each block that is too narrow to hold a wall. */
export function withoutSlivers(streets: Street[]): Street[] {
  const lengths = new Map(streets.map((street) => [street, lengthOf(street.line)]));
  const at = new Map<number, Street[]>();
  return streets
    .toSorted((a, b) => lengths.get(a)! - lengths.get(b)!)
    .filter((street) => {
      const wayBack = cheapestWay(
        street.to,
        street.from,
        (junction) =>
          (at.get(junction) ?? []).map((next) => {
            const via = leaving(junction, next);
            return { to: via.to, cost: lengths.get(next)!, via };
          }),
        2 * lengths.get(street)! + 6 * NARROWEST_BLOCK,
      );
      const ring = wayBack && [street, ...wayBack].flatMap(({ line }) => line);
      if (ring && widthInside(ring) < NARROWEST_BLOCK) return false;
      connect(at, street);
      return true;
    });
}
