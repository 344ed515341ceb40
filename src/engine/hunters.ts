import { neighbour, sameSquare, squareOf, TILE } from '../maze/maze';
import type { Direction, Maze, Square } from '../maze/maze';
import { indexesOf } from './pearls';
import type { Leg, RoadPosition } from './place';
import { apart, openNeighbours, spread, wayTowards } from './ways';

export type Mode = 'scatter' | 'chase' | 'flee';

export interface Hunter extends RoadPosition {
  /** No two hunters of a level are of one kind. */
  id: HunterKind;
  home: Square;
  /** Time left on its home square, at the start or once Dory has caught it. It is harmless then. */
  rest: number;
  /** What it swam in the last tick. */
  legs: readonly Leg[];
}

/** What a hunter knows of Dory. */
export interface Quarry {
  dory: Square;
  facing: Direction;
}

interface Brain {
  name: string;
  about: string;
  /** Where it heads while chasing. Null turns at random. */
  target(maze: Maze, here: Square, quarry: Quarry): Square | null;
  /** Where it heads while scattering, as parts of the maze's height and width. */
  corner: Square | null;
}

const AMBUSH_LEAD = 6;
/** Squares that a hunter searches at a fork, so that a huge maze makes a tick no slower. */
const HORIZON = 1500;

/** Follows the road that Dory is on, straight ahead wherever it forks. */
function aheadOf(maze: Maze, { dory, facing }: Quarry): Square {
  let [here, straight] = [dory, neighbour(dory, facing)];
  let behind = { row: 2 * dory.row - straight.row, column: 2 * dory.column - straight.column };
  for (let lead = 0; lead < AMBUSH_LEAD; lead++) {
    const open = openNeighbours(maze, here);
    const next =
      open.find((square) => sameSquare(square, straight)) ??
      open.find((square) => !sameSquare(square, behind));
    if (!next) break;
    straight = { row: 2 * next.row - here.row, column: 2 * next.column - here.column };
    [behind, here] = [here, next];
  }
  return here;
}

export const HUNTERS = {
  pursuer: {
    name: 'Pursuer',
    about: 'Takes the shortest way to Dory.',
    target: (_maze, _here, { dory }) => dory,
    corner: { row: 0, column: 1 },
  },
  wanderer: {
    name: 'Wanderer',
    about: 'Turns at random.',
    target: () => null,
    corner: null,
  },
  ambusher: {
    name: 'Ambusher',
    about: 'Heads for the road in front of Dory, and strikes when she is near.',
    target: (maze, here, quarry) =>
      apart(here, quarry.dory) <= 9 ? quarry.dory : aheadOf(maze, quarry),
    corner: { row: 1, column: 0 },
  },
} satisfies Record<string, Brain>;

export type HunterKind = keyof typeof HUNTERS;
export const HUNTER_KINDS = Object.keys(HUNTERS) as HunterKind[];

/** The squares marked H, or else the one that is the longest swim from Dory. */
export function homesOf(maze: Maze): Square[] {
  const marked = indexesOf(maze, TILE.hunter).map((index) => squareOf(maze, index));
  return marked.length > 0 ? marked : [[...spread(maze, maze.dory)].at(-1)!.square];
}

/** The next square of a hunter that has reached `to`. It turns back only in a dead end. */
export function chooseWay(
  maze: Maze,
  { id, from, to }: Pick<Hunter, 'id' | 'from' | 'to'>,
  mode: Mode,
  quarry: Quarry,
  roll: (sides: number) => number,
): Square {
  const ways = openNeighbours(maze, to).filter((square) => !sameSquare(square, from));
  if (ways.length < 2) return ways[0] ?? from;
  if (mode === 'flee') {
    return ways.reduce((a, b) => (apart(b, quarry.dory) > apart(a, quarry.dory) ? b : a));
  }
  const { corner, target }: Brain = HUNTERS[id];
  const goal =
    mode === 'chase'
      ? target(maze, to, quarry)
      : corner && { row: corner.row * (maze.height - 1), column: corner.column * (maze.width - 1) };
  const planned = goal && wayTowards(maze, to, goal, { barred: from, horizon: HORIZON })[1];
  return planned ?? ways[roll(ways.length)]!;
}
