import { indexOf, neighbour, sameSquare } from '../maze/maze';
import type { Direction, Maze, Square } from '../maze/maze';
import { canSwim } from '../maze/thin-walls';
import { apart, openNeighbours, wayTowards } from './ways';

/** With the right flipper on the wall: right, ahead, left, and only then back. */
const TURNS: Record<Direction, Direction[]> = {
  right: ['down', 'right', 'up', 'left'],
  down: ['left', 'down', 'right', 'up'],
  left: ['up', 'left', 'down', 'right'],
  up: ['right', 'up', 'left', 'down'],
};

function followWall(maze: Maze): Square[] {
  const route = [maze.dory];
  let heading: Direction | undefined = 'right';
  let first: Direction | undefined;
  for (let here = maze.dory; !sameSquare(here, maze.nemo);) {
    heading = TURNS[heading].find((way): boolean => canSwim(maze, here, way));
    // Leaving the start as it did before, it would only go round again.
    if (!heading || (heading === first && sameSquare(here, maze.dory))) break;
    first ??= heading;
    route.push((here = neighbour(here, heading)));
  }
  return route;
}

function explore(maze: Maze): Square[] {
  const goal = maze.nemo ?? maze.dory;
  const seen = new Set([indexOf(maze, maze.dory)]);
  const route = [maze.dory];
  const wayBack = [maze.dory];
  while (!sameSquare(wayBack.at(-1)!, maze.nemo)) {
    const [next] = openNeighbours(maze, wayBack.at(-1)!)
      .filter((square) => !seen.has(indexOf(maze, square)))
      .sort((a, b) => apart(a, goal) - apart(b, goal));
    if (next) {
      seen.add(indexOf(maze, next));
      wayBack.push(next);
    } else {
      wayBack.pop();
    }
    if (wayBack.length === 0) break;
    route.push(wayBack.at(-1)!);
  }
  return route;
}

export interface Rival {
  name: string;
  about: string;
  /** Every square that it swims through, from Dory's start. It stays on the last one. */
  route(maze: Maze): Square[];
}

/** Easiest first. */
export const RIVALS = {
  'wall-follower': {
    name: 'Wall follower',
    about: 'Keeps its right flipper on the wall, into every dead end and out again.',
    route: followWall,
  },
  explorer: {
    name: 'Explorer',
    about: 'Heads for Nemo, and remembers each dead end that it has tried.',
    route: explore,
  },
  navigator: {
    name: 'Navigator',
    about: 'Knows the shortest way.',
    route: (maze) => wayTowards(maze, maze.dory, maze.nemo ?? maze.dory),
  },
} satisfies Record<string, Rival>;

export type RivalKind = keyof typeof RIVALS;
export const RIVAL_KINDS = Object.keys(RIVALS) as RivalKind[];

const routes = new WeakMap<Maze, Partial<Record<RivalKind, Square[]>>>();

/** A rival pays no heed to Dory, so its whole route is worked out once for a maze. */
export function rivalRoute(maze: Maze, kind: RivalKind): readonly Square[] {
  const known = routes.get(maze) ?? {};
  routes.set(maze, known);
  return (known[kind] ??= RIVALS[kind].route(maze));
}
