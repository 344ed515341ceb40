// Changes to a maze's shells, paint and thin walls. Each gives a maze that `readMaze` accepts.
import { indexOf, isOpen, type Direction, type Maze, type Square } from './maze';
import { wallIdOf } from './thin-walls';

/** The largest pile or bag that the editor makes. */
export const MOST_SHELLS = 999_999;

/** Leaves out an entry of 0, '' or false, and gives undefined for a record with none left. */
function withEntry<T>(
  things: Record<number, T> | undefined,
  key: number,
  value: T | false,
): typeof things {
  const changed = { ...things };
  if (value) changed[key] = value;
  else Reflect.deleteProperty(changed, key);
  return Object.keys(changed).length > 0 ? changed : undefined;
}

export function shellsAt(maze: Maze, square: Square): number {
  return maze.shells?.[indexOf(maze, square)] ?? 0;
}

export function withShells(maze: Maze, square: Square, count: number): Maze {
  if (!isOpen(maze, square)) return maze;
  const pile = Math.max(0, Math.min(count, MOST_SHELLS));
  return { ...maze, shells: withEntry(maze.shells, indexOf(maze, square), pile) };
}

/** `color` is as `readColor` gives it, or '' for none. */
export function withPaint(maze: Maze, square: Square, color: string): Maze {
  if (!isOpen(maze, square)) return maze;
  return { ...maze, paint: withEntry(maze.paint, indexOf(maze, square), color) };
}

export function withWall(maze: Maze, square: Square, side: Direction, stands: boolean): Maze {
  const id = wallIdOf(maze, square, side);
  return id === null ? maze : { ...maze, walls: withEntry<true>(maze.walls, id, stands) };
}

/** With no shells and no paint on this square. */
export function swept(maze: Maze, square: Square): Maze {
  return maze.shells || maze.paint ? withPaint(withShells(maze, square, 0), square, '') : maze;
}

/** Whether the maze states any of them, or Dory's heading or bag. */
export function hasThings({ facing, bag, shells, paint, walls }: Maze): boolean {
  return [facing, bag, shells, paint, walls].some((thing) => thing !== undefined);
}
