import type { Point } from '../../maze/maze';
import { fittingSide, offsetOf, type Frame, type Size } from '../maze-view/camera';

const MARGIN = 10;
const MAX_SIDE = 56;
/** Squares smaller than this are too small to play on, so the view closes in on Dory. */
const MIN_SIDE = 8;
const CLOSE_SIDE = 14;

/**
 * What a game is drawn on. It fills the board, or is larger and slides under it, so that the
 * ground need not be painted again as Dory swims.
 */
export function stageFor(maze: Size, board: Size, mayCloseIn: boolean): Frame {
  const fitting = Math.min(fittingSide(maze, board, 2 * MARGIN), MAX_SIDE);
  const side = mayCloseIn && fitting < MIN_SIDE ? CLOSE_SIDE : Math.max(1, fitting);
  const width = Math.max(board.width, Math.round(maze.width * side + 2 * MARGIN));
  const height = Math.max(board.height, Math.round(maze.height * side + 2 * MARGIN));
  const [left, top] = [(width - maze.width * side) / 2, (height - maze.height * side) / 2];
  return { width, height, side, left, top };
}

/** How far to slide the stage so that `focus` is as near the middle as it can be. */
export function slideTo(
  { left, top, side, width, height }: Frame,
  board: Size,
  focus: Point,
): Point {
  return {
    x: offsetOf(board.width, width, left + focus.x * side),
    y: offsetOf(board.height, height, top + focus.y * side),
  };
}
