import type { Point } from '../maze';

export type Polyline = Point[];

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, part: number): Point {
  return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
}

export function lengthOf(line: Polyline): number {
  let length = 0;
  for (let at = 1; at < line.length; at++) length += distance(line[at - 1]!, line[at]!);
  return length;
}

/** The point `travelled` along a line, and the index of the first corner beyond it. */
export function walk(line: Polyline, travelled: number): { point: Point; next: number } {
  let left = Math.max(travelled, 0);
  for (let next = 1; next < line.length; next++) {
    const length = distance(line[next - 1]!, line[next]!);
    if (left < length) return { point: between(line[next - 1]!, line[next]!, left / length), next };
    left -= length;
  }
  return { point: line.at(-1)!, next: line.length - 1 };
}

/** How far from `a` to `b`, between 0 and 1, the segment comes nearest to `point`. */
export function nearestPart(point: Point, a: Point, b: Point): number {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const part = ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1);
  return Math.min(1, Math.max(0, part));
}

export function distanceToLine(point: Point, line: Polyline): number {
  let least = Infinity;
  for (let at = 1; at < line.length; at++) {
    const [a, b] = [line[at - 1]!, line[at]!];
    least = Math.min(least, distance(point, between(a, b, nearestPart(point, a, b))));
  }
  return least;
}
