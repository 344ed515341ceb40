import type { Square } from '../maze/maze';

/** A point on the way between neighbouring squares. At rest, `from` and `to` may be the same. */
export interface RoadPosition {
  from: Square;
  to: Square;
  /** From 0 to 1. */
  part: number;
}

/** What someone swam along one road during a tick, which runs from 0 to 1. */
export interface Leg extends RoadPosition {
  /** The part at which it began. It ends at `part`. */
  began: number;
  since: number;
  until: number;
}

export function restingOn(square: Square): RoadPosition {
  return { from: square, to: square, part: 1 };
}

export function nearestSquare({ from, to, part }: RoadPosition): Square {
  return part < 0.5 ? from : to;
}

/** The row and column as fractions, for drawing on a plain grid. */
export function pointOf({ from, to, part }: RoadPosition): Square {
  return {
    row: from.row + (to.row - from.row) * part,
    column: from.column + (to.column - from.column) * part,
  };
}

/** Where these legs had led at that moment of their tick. */
export function placeAlong(legs: readonly Leg[], moment: number): RoadPosition {
  const leg = legs.find(({ until }) => moment <= until) ?? legs.at(-1)!;
  const { from, to, part, began, since, until } = leg;
  const done = moment >= until ? 1 : (moment - since) / (until - since);
  return { from, to, part: began + (part - began) * done };
}
