import { TILE, type Maze, type Square } from '../maze/maze';
import { lengthBetween, type Town } from '../maze/town';
import type { RivalKind } from './rivals';
import type { Score } from './score';

/** Dory wins if she reaches Nemo no later than the rival, who starts on her square. */
export interface Race {
  kind: 'race';
  rival: RivalKind;
  /** Squares that the rival swims while Dory swims one. */
  pace: number;
}

/** Dory wins when the pearls are gone or, in a maze that never had any, when she finds Nemo. */
export interface Chase {
  kind: 'chase';
  seed: number;
  /** From 1. Higher is harder. */
  level: number;
  /** Gives each road its real length. Its maze must be the level's. */
  town?: Town;
  /** At the start. LIVES unless given. */
  lives?: number;
  /** From the levels before. */
  score?: Score;
}

export type Game = Race | Chase;

/** What stays the same for a whole game. Plain JSON. */
export interface Level {
  maze: Maze;
  game?: Game;
}

/** Where no lesson says otherwise, a maze with hunters is played as a chase. */
export function gameOfMaze(maze: Maze, seed: number): Game | undefined {
  return maze.tiles.includes(TILE.hunter) ? { kind: 'chase', seed, level: 1 } : undefined;
}

/** Two squares may share one point of a road, yet swimming between them must take some time. */
const SHORTEST_ROAD = 0.05;

/** Between neighbouring squares, measured in squares. */
export function roadLength({ game }: Level, from: Square, to: Square): number {
  const town = game?.kind === 'chase' && game.town;
  return town ? Math.max(SHORTEST_ROAD, lengthBetween(town, from, to)) : 1;
}
