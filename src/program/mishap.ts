import type { Action } from '../engine/moves';
import { sightFrom, type Sight, type World } from '../engine/world';
import { describeSquare, type Direction, type Maze, type Square } from '../maze/maze';

/** What ends a strict run. */
type Mishap =
  { kind: 'bump'; at: Square; way: Direction; sight: Sight } | { kind: 'take' | 'put'; at: Square };

/** For an action that failed in this world. A wall that is not built is no mishap. */
export function mishapOf(maze: Maze, world: World, action: Action): Mishap | null {
  const at = world.dory;
  if (typeof action === 'string')
    return { kind: 'bump', at, way: action, sight: sightFrom(maze, at, action, world) };
  return action?.kind === 'take' || action?.kind === 'put' ? { kind: action.kind, at } : null;
}

export function describeMishap(mishap: Mishap): string {
  const where = describeSquare(mishap.at);
  switch (mishap.kind) {
    case 'bump': {
      const obstacle = mishap.sight === 'edge' ? 'the edge of the maze' : `a ${mishap.sight}`;
      return `Dory tried to swim ${mishap.way} from ${where}, and bumped into ${obstacle}. Make sure that the way is clear before she swims.`;
    }
    case 'take':
      return `Dory tried to take a shell at ${where}, but there is none. Make sure that one is there before she takes it.`;
    case 'put':
      return `Dory tried to put down a shell at ${where}, but her bag is empty.`;
  }
}
