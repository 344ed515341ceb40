import { InputError } from '../input-error';
import { indexOf, isOpen, squareOf, TILE, type Maze } from '../maze';
import { reachable } from '../shortest-path';

const HUNTERS = 3;
const SQUARES_PER_POWER_PEARL = 70;
const MOST_POWER_PEARLS = 4;
/** Hunters start at least this part of the longest way from Dory. */
const HEAD_START = 0.7;

/** Picks squares one by one, each as far as can be from `taken` and from the earlier picks. */
function spreadOut(maze: Maze, choices: number[], taken: number[], count: number): number[] {
  const allowed = new Set(choices);
  const picks: number[] = [];
  while (picks.length < count && allowed.size > 0) {
    const [pick] = [...reachable(maze, [...taken, ...picks])].findLast(([at]) => allowed.has(at))!;
    allowed.delete(pick);
    picks.push(pick);
  }
  return picks;
}

/**
 * Makes a maze fit for a chase: it gets hunters' starts and pearls unless it has some, and loses
 * those that Dory cannot reach. `hasRoom` says, square by square, where a pearl may lie.
 */
export function stock(maze: Maze, hasRoom: (index: number) => boolean = () => true): Maze {
  const dory = indexOf(maze, maze.dory);
  const moves = new Map(reachable(maze, [dory]));
  const tiles = [...maze.tiles].map((tile, at) =>
    !moves.has(at) && isOpen(maze, squareOf(maze, at)) ? TILE.water : tile,
  );
  const holding = (...kinds: string[]): number[] =>
    [...moves.keys()].filter((at) => at !== dory && kinds.includes(tiles[at]!));

  if (holding(TILE.hunter).length === 0) {
    const farthest = [...moves.values()].at(-1)!;
    const far = holding(TILE.water, TILE.pearl).filter(
      (at) => moves.get(at)! >= farthest * HEAD_START,
    );
    const count = Math.min(HUNTERS, Math.ceil(moves.size / 10));
    for (const at of spreadOut(maze, far, [dory], count)) tiles[at] = TILE.hunter;
  }
  if (holding(TILE.pearl).length === 0) {
    for (const at of holding(TILE.water)) if (hasRoom(at)) tiles[at] = TILE.pearl;
    if (holding(TILE.powerPearl).length === 0) {
      const pearls = holding(TILE.pearl);
      const count = Math.min(MOST_POWER_PEARLS, Math.round(moves.size / SQUARES_PER_POWER_PEARL));
      const taken = [dory, ...holding(TILE.hunter)];
      for (const at of spreadOut(maze, pearls, taken, count)) tiles[at] = TILE.powerPearl;
    }
  }
  if (holding(TILE.pearl).length === 0 || holding(TILE.hunter).length === 0) {
    throw new InputError('Dory has no room for a chase here. Give her more water to swim in.');
  }
  return { ...maze, tiles: tiles.join(''), nemo: null };
}
