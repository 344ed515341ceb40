import type { Point } from '../maze';
import { addTo } from '../tally';
import { between, distance, nearestPart } from './line';
import type { Street } from './network';
import { boxAround, grow, type Box, type Segment } from './segments';

/** Roads this near, in squares, meet. Map tiles round their points and repeat their borders. */
const TOUCHING = 0.08;

/** A number for each square that the box touches. */
function squaresUnder({ left, top, width, height }: Box): number[] {
  const squares: number[] = [];
  for (let y = Math.floor(top); y <= top + height; y++) {
    for (let x = Math.floor(left); x <= left + width; x++) squares.push(y * 1000 + x);
  }
  return squares;
}

/** Finds the things that were put down near a place. */
class Nearby<Thing> {
  readonly #squares = new Map<number, Thing[]>();

  add(thing: Thing, place: Point[]): void {
    for (const square of squaresUnder(boxAround([place]))) addTo(this.#squares, square, thing);
  }

  around(place: Point[]): Set<Thing> {
    const squares = squaresUnder(grow(boxAround([place]), TOUCHING));
    return new Set(squares.flatMap((square) => this.#squares.get(square) ?? []));
  }
}

function crossing([a, b]: Segment, [c, d]: Segment): Point | null {
  const side = (from: Point, to: Point, { x, y }: Point): number =>
    (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  const [sideOfA, sideOfB] = [side(c, d, a), side(c, d, b)];
  if (sideOfA * sideOfB >= 0 || side(a, b, c) * side(a, b, d) >= 0) return null;
  return between(a, b, sideOfA / (sideOfA - sideOfB));
}

/** The places on a segment where another ends or crosses, in order, with its own two ends. */
function stopsOn(segment: Segment, others: Set<Segment>): Point[] {
  const [a, b] = segment;
  const touches = (point: Point): boolean =>
    distance(point, between(a, b, nearestPart(point, a, b))) < TOUCHING;
  const stops = [...others].flatMap((other) => {
    const ends = other.filter(touches);
    return ends.length > 0 ? ends : (crossing(segment, other) ?? []);
  });
  return [a, ...stops.sort((p, q) => nearestPart(p, a, b) - nearestPart(q, a, b)), b];
}

/**
 * Cuts segments wherever they meet, and numbers those places. It goes by position alone, because
 * map tiles do not say which roads are joined.
 */
export function findJunctions(segments: Segment[]): Street[] {
  const nearSegments = new Nearby<Segment>();
  for (const segment of segments) nearSegments.add(segment, segment);

  const points: Point[] = [];
  const nearPoints = new Nearby<number>();
  const numberOf = (point: Point): number => {
    for (const known of nearPoints.around([point])) {
      if (distance(points[known]!, point) < TOUCHING) return known;
    }
    nearPoints.add(points.length, [point]);
    return points.push(point) - 1;
  };

  const streets = new Map<string, Street>();
  for (const segment of segments) {
    const stops = stopsOn(segment, nearSegments.around(segment)).map(numberOf);
    for (let at = 1; at < stops.length; at++) {
      const [from, to] = stops.slice(at - 1, at + 1).sort((a, b) => a - b) as [number, number];
      const line = [points[from]!, points[to]!];
      if (from !== to) streets.set(`${from}-${to}`, { from, to, line });
    }
  }
  return [...streets.values()];
}
