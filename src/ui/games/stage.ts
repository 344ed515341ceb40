import type { Point } from '../../maze/town';

export interface Size {
  width: number;
  height: number;
}

/** In CSS pixels. */
export interface Box extends Size {
  left: number;
  top: number;
}

/** What a game is drawn on. It fills the board, or is larger and slides under it. */
export interface Stage extends Size {
  /** Where the whole grid lies on the stage. */
  grid: Box;
  /** The side of a square. */
  side: number;
}

const MARGIN = 10;
const MAX_SIDE = 56;
/** Squares smaller than this are too small to play on, so the view closes in on Dory. */
const MIN_SIDE = 8;
const CLOSE_SIDE = 14;

export function stageFor(maze: Size, board: Size, mayCloseIn: boolean): Stage {
  const fitting = Math.min(
    (board.width - 2 * MARGIN) / maze.width,
    (board.height - 2 * MARGIN) / maze.height,
    MAX_SIDE,
  );
  const side = mayCloseIn && fitting < MIN_SIDE ? CLOSE_SIDE : Math.max(1, fitting);
  const grid = { width: maze.width * side, height: maze.height * side };
  const width = Math.max(board.width, Math.round(grid.width + 2 * MARGIN));
  const height = Math.max(board.height, Math.round(grid.height + 2 * MARGIN));
  const [left, top] = [(width - grid.width) / 2, (height - grid.height) / 2];
  return { width, height, side, grid: { ...grid, left, top } };
}

/** How far to slide the stage so that `focus`, in squares, is as near the middle as it can be. */
export function slideTo({ grid, side, ...stage }: Stage, board: Size, focus: Point): Point {
  const slide = (at: number, seen: number, all: number): number =>
    Math.round(Math.min(0, Math.max(seen - all, seen / 2 - at)));
  return {
    x: slide(grid.left + focus.x * side, board.width, stage.width),
    y: slide(grid.top + focus.y * side, board.height, stage.height),
  };
}
