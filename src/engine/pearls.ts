import { squareOf, TILE, type Maze, type Square } from '../maze/maze';

/**
 * The squares whose pearls are gone, as a tree of bits in which 0 stands for an empty branch.
 * Taking a pearl copies one path and shares the rest, so every world of a game can be kept.
 */
export type Taken = number | readonly Taken[];

export const NONE_TAKEN: Taken = 0;

/** Six forks of eight branches and a leaf of sixteen bits cover 2,048 × 2,048 squares. */
const TOP_SHIFT = 19;
const LEAF_SHIFT = 4;
const EMPTY_FORK: readonly Taken[] = [0, 0, 0, 0, 0, 0, 0, 0];

export function isTaken(taken: Taken, index: number): boolean {
  let node = taken;
  for (let shift = TOP_SHIFT; typeof node !== 'number'; shift -= 3) {
    node = node[(index >> shift) & 7]!;
  }
  return ((node >> (index & 15)) & 1) === 1;
}

export function take(taken: Taken, index: number, shift = TOP_SHIFT): Taken {
  if (shift < LEAF_SHIFT) return (taken as number) | (1 << (index & 15));
  const fork = [...(typeof taken === 'number' ? EMPTY_FORK : taken)];
  const branch = (index >> shift) & 7;
  fork[branch] = take(fork[branch]!, index, shift - 3);
  return fork;
}

/** Whether this square still has its pearl, of either kind. */
export function hasPearl({ tiles }: Maze, taken: Taken, index: number): boolean {
  const tile = tiles[index];
  return (tile === TILE.pearl || tile === TILE.powerPearl) && !isTaken(taken, index);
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
    .filter((index) => !isTaken(taken, index))
    .sort((a, b) => a - b)
    .map((index) => ({ ...squareOf(maze, index), power: maze.tiles[index] === TILE.powerPearl }));
}
