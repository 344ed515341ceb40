import {
  indexOf,
  isInside,
  isOpen,
  neighbour,
  sameSquare,
  TILE,
  type Direction,
  type Maze,
  type Square,
  type Tile,
} from '../maze/maze';

/** What stays the same for a whole game. */
export interface Level {
  maze: Maze;
}

/** What changes from tick to tick. */
export interface World {
  tick: number;
  dory: Square;
  /** Stays true if Dory swims on. */
  found: boolean;
}

export interface Actions {
  dory: Direction;
}

export function start(level: Level): World {
  return { tick: 0, dory: level.maze.dory, found: false };
}

/** A blocked move still takes its tick. */
export function step({ maze }: Level, world: World, actions: Actions): World {
  const target = neighbour(world.dory, actions.dory);
  const dory = isOpen(maze, target) ? target : world.dory;
  return { tick: world.tick + 1, dory, found: world.found || sameSquare(dory, maze.nemo) };
}

export const SIGHTS = ['water', 'wall', 'shark', 'jellyfish', 'nemo', 'pearl', 'edge'] as const;
export type Sight = (typeof SIGHTS)[number];

const SIGHT_OF_TILE: Record<Tile, Sight> = {
  [TILE.water]: 'water',
  [TILE.wall]: 'wall',
  [TILE.shark]: 'shark',
  [TILE.jellyfish]: 'jellyfish',
  [TILE.pearl]: 'pearl',
  [TILE.powerPearl]: 'pearl',
  [TILE.hunter]: 'water',
};

export function sightAt(maze: Maze, square: Square): Sight {
  if (!isInside(maze, square)) return 'edge';
  if (sameSquare(square, maze.nemo)) return 'nemo';
  return SIGHT_OF_TILE[maze.tiles[indexOf(maze, square)] as Tile];
}
