import { indexOf, isOpen, neighbour, squareOf, TILE, type Maze, type Square } from './maze';
import { canSwim } from './thin-walls';

/**
 * The same ways with whole squares for walls, and without shells or paint. Where there are thin
 * walls, w by h squares become 2w + 1 by 2h + 1.
 */
export function thickenWalls(maze: Maze): Maze {
  const { width, height, tiles, dory, nemo } = maze;
  if (!maze.walls) return { width, height, tiles, dory, nemo };
  const size = { width: 2 * width + 1, height: 2 * height + 1 };
  const spread = ({ row, column }: Square): Square => ({
    row: 2 * row + 1,
    column: 2 * column + 1,
  });
  const squares = Array<string>(size.width * size.height).fill(TILE.wall);
  for (const [index, tile] of [...tiles].entries()) {
    const square = squareOf(maze, index);
    squares[indexOf(size, spread(square))] = tile;
    for (const side of ['right', 'down'] as const) {
      if (isOpen(maze, square) && canSwim(maze, square, side))
        squares[indexOf(size, neighbour(spread(square), side))] = TILE.water;
    }
  }
  return { ...size, tiles: squares.join(''), dory: spread(dory), nemo: nemo && spread(nemo) };
}
