import { indexOf, isInside, isOpen, neighbour, sameSquare, TILE } from '../maze/maze';
import type { Direction, Maze, Square, Tile } from '../maze/maze';
import { startChase, stepChase } from './chase';
import { roadLength, type Level } from './level';
import type { Action } from './moves';
import { countPearls, hasPearl } from './pearls';
import { restingOn } from './place';
import { stepRace } from './race';
import { earn, NO_SCORE, POINTS } from './score';
import { valueAt, withValue } from './sparse';
import type { World } from './state';
import { act, wallAt } from './things';

export type { Chase, Game, Level, Race } from './level';
export type { Outcome, World } from './state';

export interface Actions {
  dory: Action;
}

export function start(level: Level): World {
  const { maze, game } = level;
  const found = sameSquare(maze.dory, maze.nemo);
  const world: World = {
    tick: 0,
    tickLength: 1,
    outcome: found && !game ? 'won' : 'playing',
    dory: maze.dory,
    facing: maze.facing ?? 'right',
    bag: maze.bag ?? 0,
    changes: {},
    found,
    taken: undefined,
    pearlsLeft: countPearls(maze),
    collected: null,
    score: NO_SCORE,
    lives: 1,
    rival: game?.kind === 'race' ? restingOn(maze.dory) : null,
    hunt: null,
  };
  return game?.kind === 'chase' ? startChase(level, game, world) : world;
}

function collect(maze: Maze, world: World, index: number): World {
  const power = maze.tiles[index] === TILE.powerPearl;
  return {
    ...world,
    taken: withValue<true>(world.taken, index, true),
    pearlsLeft: world.pearlsLeft - 1,
    collected: power ? 'power' : 'pearl',
    score: power
      ? earn(world.score, 'powerPearls', POINTS.powerPearl)
      : earn(world.score, 'pearls', POINTS.pearl),
  };
}

function moveDory(level: Level, world: World, way: Direction | null): World {
  const { maze } = level;
  const target = way && neighbour(world.dory, way);
  const isFree = target && isOpen(maze, target) && !wallAt(maze, world, world.dory, way);
  const dory = isFree ? target : world.dory;
  // Field by field, because a spread makes a million moves several times slower.
  const moved: World = {
    tick: world.tick + 1,
    tickLength: dory === target ? roadLength(level, world.dory, dory) : 1,
    outcome: world.outcome,
    dory,
    facing: way ?? world.facing,
    bag: world.bag,
    changes: world.changes,
    found: world.found || sameSquare(dory, maze.nemo),
    taken: world.taken,
    pearlsLeft: world.pearlsLeft,
    collected: null,
    score: world.score,
    lives: world.lives,
    rival: world.rival,
    hunt: world.hunt,
  };
  if (world.pearlsLeft === 0) return moved;
  const index = indexOf(maze, dory);
  return hasPearl(maze, world.taken, index) ? collect(maze, moved, index) : moved;
}

/** A game that is won or lost stays as it is. In a plain maze Dory may swim on. */
export function isOver({ game }: Level, { outcome }: World): boolean {
  return game !== undefined && outcome !== 'playing';
}

/** A blocked move still takes its tick: the others do not wait for Dory. */
export function step(level: Level, world: World, actions: Actions): World {
  const { maze, game } = level;
  if (isOver(level, world)) return world;
  const { dory: action } = actions;
  const moved =
    action === null || typeof action === 'string'
      ? moveDory(level, world, action)
      : moveDory(level, act(level, world, action), null);
  if (game?.kind === 'race') return stepRace(maze, game, moved);
  if (game?.kind === 'chase') return stepChase(level, game, world, moved);
  const won = maze.nemo ? moved.found : moved.collected !== null && moved.pearlsLeft === 0;
  return won && moved.outcome !== 'won' ? { ...moved, outcome: 'won' } : moved;
}

/** The maze's own tile, unless its pearl is collected or its hunter is on the move. */
export function tileAt({ tiles }: Maze, { taken, hunt }: World, index: number): string {
  const tile = tiles[index]!;
  return (tile === TILE.hunter ? hunt : valueAt(taken, index)) ? TILE.water : tile;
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

/** In this world, or else at the start. */
export function sightAt(maze: Maze, square: Square, world?: World): Sight {
  if (!isInside(maze, square)) return 'edge';
  if (sameSquare(square, maze.nemo)) return 'nemo';
  const index = indexOf(maze, square);
  return valueAt(world?.taken, index) ? 'water' : SIGHT_OF_TILE[maze.tiles[index] as Tile];
}

/** What is seen from a square, where a thin wall hides the next one. */
export function sightFrom(maze: Maze, from: Square, way: Direction, world?: World): Sight {
  if (wallAt(maze, world ?? { changes: {} }, from, way)) return 'wall';
  return sightAt(maze, neighbour(from, way), world);
}
