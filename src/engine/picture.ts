import { indexOf, TILE, type Maze } from '../maze/maze';
import { nearestSquare } from './place';
import { History } from './route';
import { tileAt, type Level } from './world';

/** A chase after these moves, as a maze: the pearls that are left, and everyone where they are. */
export function pictureOf(level: Level, moves: string): Maze {
  const { maze } = level;
  const world = new History(level, moves).at(moves.length);
  const tiles = Array.from(maze.tiles, (_, index) => tileAt(maze, world, index));
  for (const hunter of world.hunt?.hunters ?? [])
    tiles[indexOf(maze, nearestSquare(hunter))] = TILE.hunter;
  return { ...maze, dory: world.dory, tiles: tiles.join('') };
}
