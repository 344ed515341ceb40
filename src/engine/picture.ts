import { indexOf, TILE, type Maze } from '../maze/maze';
import { isTaken } from './pearls';
import { nearestSquare } from './place';
import { History } from './route';
import type { Level } from './world';

/** A chase after these moves, as a maze: the pearls that are left, and everyone where they are. */
export function pictureOf(level: Level, moves: string): Maze {
  const { maze } = level;
  const { dory, taken, hunt } = new History(level, moves).at(moves.length);
  const tiles = Array.from(maze.tiles, (tile, index) =>
    tile === TILE.hunter || isTaken(taken, index) ? TILE.water : tile,
  );
  for (const hunter of hunt?.hunters ?? [])
    tiles[indexOf(maze, nearestSquare(hunter))] = TILE.hunter;
  return { ...maze, dory, tiles: tiles.join('') };
}
