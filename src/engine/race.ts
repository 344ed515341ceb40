import { sameSquare, type Maze } from '../maze/maze';
import type { Race } from './level';
import { restingOn, type Place } from './place';
import { rivalRoute } from './rivals';
import type { Outcome, World } from './world';

/** So that a pace such as 0.1, which a computer cannot hold exactly, never decides a tie. */
const HAIR = 1e-9;

/** `time` is in ticks and may be a fraction. */
export function rivalAt(maze: Maze, { rival, pace }: Race, time: number): Place {
  const route = rivalRoute(maze, rival);
  const swum = time * pace;
  const index = Math.floor(swum);
  if (index >= route.length - 1) return restingOn(route.at(-1)!);
  return { from: route[index]!, to: route[index + 1]!, part: swum - index };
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
