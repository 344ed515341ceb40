import { sameSquare, type Maze, type Square } from '../maze/maze';
import type { Race } from './level';
import { pointOf, restingOn, type RoadPosition } from './place';
import { rivalRoute } from './rivals';
import type { Outcome, World } from './state';

/** So that a pace such as 0.1, which a computer cannot hold exactly, never decides a tie. */
const HAIR = 1e-9;
/** In squares. A longer trail would make a frame slow. */
const MAX_TRAIL = 4000;

/** `time` is in ticks and may be a fraction. */
export function rivalAt(maze: Maze, { rival, pace }: Race, time: number): RoadPosition {
  const route = rivalRoute(maze, rival);
  const swum = time * pace;
  const index = Math.floor(swum);
  if (index >= route.length - 1) return restingOn(route.at(-1)!);
  return { from: route[index]!, to: route[index + 1]!, part: swum - index };
}

/** The end of the way that the rival has swum by then. Its last row and column may be fractions. */
export function rivalTrail(maze: Maze, race: Race, time: number): Square[] {
  const route = rivalRoute(maze, race.rival);
  const end = Math.min(Math.floor(time * race.pace) + 1, route.length);
  return [...route.slice(Math.max(0, end - MAX_TRAIL), end), pointOf(rivalAt(maze, race, time))];
}

/** In ticks. Infinity if the rival never finds Nemo. */
export function rivalTime(maze: Maze, { rival, pace }: Race): number {
  const route = rivalRoute(maze, rival);
  return sameSquare(route.at(-1)!, maze.nemo) ? (route.length - 1) / pace : Infinity;
}

function outcomeOf({ tick, found }: World, finish: number): Outcome {
  if (found && tick <= finish + HAIR) return 'won';
  return tick >= finish - HAIR ? 'lost' : 'playing';
}

/** The rest of a tick in which Dory has made her move. */
export function stepRace(maze: Maze, race: Race, world: World): World {
  return {
    ...world,
    outcome: outcomeOf(world, rivalTime(maze, race)),
    rival: rivalAt(maze, race, world.tick),
  };
}
