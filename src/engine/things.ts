// Shells, paint and thin walls: what is there, and what Dory can do to it without leaving her square.
import { indexOf, turned, type Direction, type Maze, type Square } from '../maze/maze';
import { wallIdOf } from '../maze/thin-walls';
import type { Level } from './level';
import { valueAt, withValue } from './sparse';
import type { Changes, World } from './state';

/** What Dory does on the spot. Like a move, it takes a tick whether or not it succeeds. */
export type SpotAction =
  | { kind: 'turn'; side: 'left' | 'right' }
  | { kind: 'take' | 'put' }
  /** `''` wipes the square. */
  | { kind: 'paint'; color: string }
  | { kind: 'build'; side: Direction };

type Changed = Pick<World, 'changes'>;

export function shellsAt(maze: Maze, { changes }: Changed, index: number): number {
  return valueAt(changes.shells, index) ?? maze.shells?.[index] ?? 0;
}

/** `''` is no paint. */
export function paintAt(maze: Maze, { changes }: Changed, index: number): string {
  return valueAt(changes.paint, index) ?? maze.paint?.[index] ?? '';
}

export function wallAt(maze: Maze, { changes }: Changed, square: Square, side: Direction): boolean {
  if (!maze.walls && !changes.walls) return false;
  const id = wallIdOf(maze, square, side);
  return id !== null && (valueAt(changes.walls, id) ?? maze.walls?.[id] ?? false);
}

/** Gives `world` itself if the action fails. */
export function act({ maze, game }: Level, world: World, action: SpotAction): World {
  const { dory, facing, bag, changes } = world;
  const here = indexOf(maze, dory);
  const changed = (change: Changes, left = bag): World => ({
    ...world,
    bag: left,
    changes: { ...changes, ...change },
  });
  switch (action.kind) {
    case 'turn':
      return { ...world, facing: turned(facing, action.side) };
    case 'take':
    case 'put': {
      const added = action.kind === 'put' ? 1 : -1;
      const count = shellsAt(maze, world, here) + added;
      if (count < 0 || bag < added) return world;
      return changed({ shells: withValue(changes.shells, here, count) }, bag - added);
    }
    case 'paint':
      return changed({ paint: withValue(changes.paint, here, action.color) });
    case 'build': {
      const id = wallIdOf(maze, dory, action.side);
      // The turtle and the hunters find their ways in the maze as it starts.
      if (id === null || game || wallAt(maze, world, dory, action.side)) return world;
      return changed({ walls: withValue<true>(changes.walls, id, true) });
    }
  }
}
