import { swept } from './edit-things';
import { indexOf, isInside, isObstacle, sameSquare, TILE, type Maze, type Square } from './maze';

export type Brush = keyof typeof TILE | 'dory' | 'nemo';

/**
 * The maze with one square changed. Nothing is painted over Dory or Nemo. Water and obstacles take
 * the place of any shells and paint.
 */
export function paint(before: Maze, square: Square, brush: Brush): Maze {
  if (!isInside(before, square)) return before;
  if (sameSquare(square, before.dory) || sameSquare(square, before.nemo))
    return brush === 'water' ? swept(before, square) : before;
  const index = indexOf(before, square);
  const isFish = brush === 'dory' || brush === 'nemo';
  const tile = isFish ? TILE.water : TILE[brush];
  const maze = brush === 'water' || isObstacle(tile) ? swept(before, square) : before;
  const tiles = maze.tiles.slice(0, index) + tile + maze.tiles.slice(index + 1);
  return isFish ? { ...maze, tiles, [brush]: square } : { ...maze, tiles };
}

/** What a stroke that starts here does: it picks up a fish, and rubs out what the brush would paint. */
export function brushAt(maze: Maze, square: Square, chosen: Brush): Brush {
  if (sameSquare(square, maze.dory)) return 'dory';
  if (sameSquare(square, maze.nemo)) return 'nemo';
  const isThere =
    chosen !== 'dory' && chosen !== 'nemo' && maze.tiles[indexOf(maze, square)] === TILE[chosen];
  return isThere ? 'water' : chosen;
}

/** The squares of a straight line, so that a quick drag leaves no gaps. `from` is left out. */
export function squaresBetween(from: Square, to: Square): Square[] {
  const [down, right] = [to.row - from.row, to.column - from.column];
  const length = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length }, (_, index) => ({
    row: from.row + Math.round((down * (index + 1)) / length),
    column: from.column + Math.round((right * (index + 1)) / length),
  }));
}
