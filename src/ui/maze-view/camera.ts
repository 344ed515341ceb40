import type { Point } from '../../maze/maze';

export interface Size {
  width: number;
  height: number;
}

/** Where the maze lies in the viewport, in CSS pixels. */
export interface Frame extends Size {
  left: number;
  top: number;
  /** The side of a square. */
  side: number;
}

/** Room for the row and column numbers. */
export const MARGIN = 22;
const END_MARGIN = 8;
/** Room for the bag, and the line that says how a game stands or where Dory faces. */
export const FOOTER_HEIGHT = 26;
export const MAX_SIDE = 120;
/** Following Dory zooms in at least this far. */
export const READABLE_SIDE = 28;

/** The side at which the whole maze shows, with `margins` pixels to spare across and down. */
export function fittingSide(maze: Size, { width, height }: Size, margins: number): number {
  const room = (pixels: number): number => Math.max(1, pixels - margins);
  return Math.min(room(width) / maze.width, room(height) / maze.height);
}

/** The side of a maze that is not zoomed, in whole pixels unless it is tiny. */
export function wholeSide(maze: Size, viewport: Size): number {
  // A view as wide as a projector's has larger squares than zooming gives.
  const largest = Math.max(MAX_SIDE, viewport.width / 4);
  const side = Math.min(fittingSide(maze, viewport, MARGIN + END_MARGIN), largest);
  return side > 12 ? Math.floor(side) : side;
}

/** The side after zooming by a factor, or null once the whole maze fits again. */
export function zoomed(side: number, factor: number, fitting: number): number | null {
  const next = Math.min(side * factor, MAX_SIDE);
  if (next <= fitting * 1.01) return null;
  return next > 12 ? Math.round(next) : next;
}

/**
 * Where something of `length` pixels starts in a view of `seen`. If it fits, it is centred. If not,
 * its pixel `at` is as near the middle as leaves no more than the margins empty.
 */
export function offsetOf(seen: number, length: number, at: number, start = 0, end = 0): number {
  const spare = seen - start - end - length;
  if (spare >= 0) return Math.round(Math.max(start, (seen - length) / 2));
  return Math.round(Math.min(start, Math.max(start + spare, seen / 2 - at)));
}

export function frameOf(maze: Size, viewport: Size, side: number, { x, y }: Point): Frame {
  return {
    ...viewport,
    side,
    left: offsetOf(viewport.width, maze.width * side, x * side, MARGIN, END_MARGIN),
    top: offsetOf(viewport.height, maze.height * side, y * side, MARGIN, END_MARGIN),
  };
}

export function pointUnder({ left, top, side }: Frame, x: number, y: number): Point {
  return { x: (x - left) / side, y: (y - top) / side };
}
