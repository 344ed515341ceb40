import type { Point } from '../maze';
import { between, type Polyline } from './line';

export type Segment = [Point, Point];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function boxAround(lines: Polyline[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of lines.flat()) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left, top, width: right - left, height: bottom - top };
}

/** Larger by `x` at the left and at the right, and by `y` above and below. */
export function grow({ left, top, width, height }: Box, x: number, y = x): Box {
  return { left: left - x, top: top - y, width: width + 2 * x, height: height + 2 * y };
}

function clip(a: Point, b: Point, box: Box): Segment | null {
  let [enters, leaves] = [0, 1];
  for (const [start, change, least, size] of [
    [a.x, b.x - a.x, box.left, box.width],
    [a.y, b.y - a.y, box.top, box.height],
  ] as const) {
    if (change === 0) {
      if (start < least || start > least + size) return null;
      continue;
    }
    const [one, other] = [(least - start) / change, (least + size - start) / change];
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
  }
  return enters < leaves ? [between(a, b, enters), between(a, b, leaves)] : null;
}

/** The straight pieces of these lines, cut off at the sides of the box. */
export function segmentsIn(box: Box, lines: Polyline[]): Segment[] {
  const segments: Segment[] = [];
  for (const line of lines) {
    for (let at = 1; at < line.length; at++) {
      const segment = clip(line[at - 1]!, line[at]!, box);
      if (segment) segments.push(segment);
    }
  }
  return segments;
}
