import { indexOf, squareOf, TILE, type Direction, type Maze, type Square } from '../maze/maze';
import { nearestSquare } from './place';
import { entriesOf, type Sparse } from './sparse';
import { tileAt, type World } from './world';

/** Undefined where nothing is left. An empty pile and a wiped square are left out. */
function merged<T>(first: Record<number, T> | undefined, changes: Sparse<T>): typeof first {
  const entries = Object.entries<T>({ ...first, ...Object.fromEntries(entriesOf(changes)) });
  const left = entries.filter(([, value]) => value);
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}

/** A world as a maze of its own: with what is left in it, and everyone where they are. */
export function pictureOf(maze: Maze, world: World): Maze {
  const { dory, facing, bag, changes, hunt } = world;
  const tiles = Array.from(maze.tiles, (_, index) => tileAt(maze, world, index));
  for (const hunter of hunt?.hunters ?? [])
    tiles[indexOf(maze, nearestSquare(hunter))] = TILE.hunter;
  return {
    ...maze,
    dory,
    facing,
    bag,
    tiles: tiles.join(''),
    shells: merged(maze.shells, changes.shells),
    paint: merged(maze.paint, changes.paint),
    walls: merged(maze.walls, changes.walls),
  };
}

/** As the command's JSON has it. */
export interface PublicWorld {
  dory: Square;
  facing: Direction;
  /** Null is endless. */
  bag: number | null;
  shells: (Square & { count: number })[];
  paint: (Square & { color: string })[];
}

export function publicWorldOf(maze: Maze): PublicWorld {
  const { dory, facing = 'right', bag = 0, shells = {}, paint = {} } = maze;
  const at = (index: string): Square => squareOf(maze, Number(index));
  return {
    dory,
    facing,
    bag: bag === Infinity ? null : bag,
    shells: Object.entries(shells).map(([index, count]) => ({ ...at(index), count })),
    paint: Object.entries(paint).map(([index, color]) => ({ ...at(index), color })),
  };
}
