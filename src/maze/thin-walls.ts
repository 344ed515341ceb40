import { indexOf, isInside, isOpen, neighbour, squareOf } from './maze';
import type { Direction, Maze, Square } from './maze';

type Size = Pick<Maze, 'width' | 'height'>;

/** A wall has one id from both of its sides. Null on the maze's edge, which needs no wall. */
export function wallIdOf(size: Size, square: Square, side: Direction): number | null {
  const other = neighbour(square, side);
  if (!isInside(size, square) || !isInside(size, other)) return null;
  const first = Math.min(indexOf(size, square), indexOf(size, other));
  return 2 * first + (other.row === square.row ? 0 : 1);
}

/** Where the wall with this id stands, as seen from the square above it or to its left. */
export function sideOf(size: Size, id: number): { square: Square; side: 'right' | 'down' } {
  return { square: squareOf(size, id >> 1), side: id % 2 === 0 ? 'right' : 'down' };
}

export function hasWall(maze: Maze, square: Square, side: Direction): boolean {
  return maze.walls?.[wallIdOf(maze, square, side) ?? -1] === true;
}

/** In the maze as it starts. The engine also knows the walls that Dory has built. */
export function canSwim(maze: Maze, from: Square, way: Direction): boolean {
  return isOpen(maze, neighbour(from, way)) && !hasWall(maze, from, way);
}
