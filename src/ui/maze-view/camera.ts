import type { Maze, Square } from '../../maze/maze';

export interface Viewport {
  width: number;
  height: number;
}

/** Where the maze lies in the viewport, in CSS pixels. */
export interface Frame extends Viewport {
  left: number;
  top: number;
  /** The side of a square. */
  side: number;
}

/** Room for the row and column numbers. */
export const MARGIN = 22;
/** Room for the line that says how a game stands. */
export const STATUS_HEIGHT = 22;
const MAX_SIDE = 120;
/** Following Dory zooms in at least this far. */
export const READABLE_SIDE = 28;

export function fittingSide(maze: Maze, { width, height }: Viewport): number {
  const room = (pixels: number): number => Math.max(1, pixels - MARGIN - 8);
  const side = Math.min(room(width) / maze.width, room(height) / maze.height, MAX_SIDE);
  return side > 12 ? Math.floor(side) : side;
}

/** The side after zooming by a factor, or null once the whole maze fits again. */
export function zoomed(side: number, factor: number, fitting: number): number | null {
  const next = Math.min(side * factor, MAX_SIDE);
  if (next <= fitting * 1.01) return null;
  return next > 12 ? Math.round(next) : next;
}

export function canZoomIn(side: number): boolean {
  return side < MAX_SIDE;
}

/** Puts `centre` in the middle, as far as that leaves no empty space beside the maze. */
export function frameOf(maze: Maze, viewport: Viewport, side: number, centre: Square): Frame {
  const place = (pixels: number, squares: number, middle: number): number => {
    const spare = pixels - MARGIN - 8 - squares * side;
    if (spare >= 0) return Math.round(Math.max(MARGIN, (pixels - squares * side) / 2));
    const wanted = pixels / 2 - (middle + 0.5) * side;
    return Math.round(Math.min(MARGIN, Math.max(MARGIN + spare, wanted)));
  };
  return {
    ...viewport,
    side,
    left: place(viewport.width, maze.width, centre.column),
    top: place(viewport.height, maze.height, centre.row),
  };
}

/** The place under a pixel, with whole numbers at the middle of a square. */
export function placeAt({ left, top, side }: Frame, x: number, y: number): Square {
  return { row: (y - top) / side - 0.5, column: (x - left) / side - 0.5 };
}
