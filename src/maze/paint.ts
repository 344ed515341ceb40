import { indexOf, sameSquare, TILE, type Maze, type Square } from './maze';

export type Brush = keyof typeof TILE | 'dory' | 'nemo';

/** The maze with one square changed. Painting what is already there turns it back to water. */
export function paint(maze: Maze, square: Square, brush: Brush): Maze {
  if (sameSquare(square, maze.dory) || sameSquare(square, maze.nemo)) return maze;
  const index = indexOf(maze, square);
  const isFish = brush === 'dory' || brush === 'nemo';
  const tile = isFish || maze.tiles[index] === TILE[brush] ? TILE.water : TILE[brush];
  const tiles = maze.tiles.slice(0, index) + tile + maze.tiles.slice(index + 1);
  return isFish ? { ...maze, tiles, [brush]: square } : { ...maze, tiles };
}
