import { squareOf, TILE, type Maze, type Square } from '../maze/maze';
import { valueAt, type Sparse } from './sparse';

/** The squares whose pearls are gone. */
type Taken = Sparse<true>;

/** Whether this square still has its pearl, of either kind. */
export function hasPearl({ tiles }: Maze, taken: Taken, index: number): boolean {
  const tile = tiles[index];
  return (tile === TILE.pearl || tile === TILE.powerPearl) && !valueAt(taken, index);
}

export function indexesOf({ tiles }: Maze, tile: string): number[] {
  const indexes = [];
  for (let at = tiles.indexOf(tile); at >= 0; at = tiles.indexOf(tile, at + 1)) indexes.push(at);
  return indexes;
}

export function countPearls(maze: Maze): number {
  return indexesOf(maze, TILE.pearl).length + indexesOf(maze, TILE.powerPearl).length;
}

export interface Pearl extends Square {
  power: boolean;
}

/** Those that are left, row by row. */
export function pearlsOf(maze: Maze, taken: Taken): Pearl[] {
  return [...indexesOf(maze, TILE.pearl), ...indexesOf(maze, TILE.powerPearl)]
    .filter((index) => !valueAt(taken, index))
    .sort((a, b) => a - b)
    .map((index) => ({ ...squareOf(maze, index), power: maze.tiles[index] === TILE.powerPearl }));
}
