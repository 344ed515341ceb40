import type { Maze, Square } from '../maze/maze';
import { actionOf } from './moves';
import { start, step, type Game, type Level, type World } from './world';

/** The world at the start and after each of these moves, such as a trace's with its `paints`. */
export function* worldsAlong(
  level: Level,
  moves: string,
  paints: readonly string[] = [],
): Generator<World> {
  let world = start(level);
  yield world;
  for (const letter of moves)
    yield (world = step(level, world, { dory: actionOf(letter, paints) }));
}

/** Where Dory is at the start and after each of these moves, given as LRUD in either case. */
export function squaresAlong(maze: Maze, moves: string, game?: Game): Square[] {
  return Array.from(worldsAlong({ maze, game }, moves), ({ dory }) => dory);
}

export function worldAfter(level: Level, moves: string, paints: readonly string[] = []): World {
  let last;
  for (const world of worldsAlong(level, moves, paints)) last = world;
  return last!;
}

const KEEP_EVERY = 16;

/** Any world of a run, at the cost of a few steps once the run has been played that far. */
export class History {
  readonly #kept: World[];
  #last: World;

  constructor(
    readonly level: Level,
    readonly moves: string,
    readonly paints: readonly string[] = [],
  ) {
    this.#kept = [(this.#last = start(level))];
  }

  at(tick: number): World {
    const kept = this.#kept[Math.min(Math.floor(tick / KEEP_EVERY), this.#kept.length - 1)]!;
    let world = this.#last.tick <= tick && this.#last.tick > kept.tick ? this.#last : kept;
    for (let next = world.tick; next < tick; next++) {
      world = step(this.level, world, { dory: actionOf(this.moves[next]!, this.paints) });
      if (world.tick === this.#kept.length * KEEP_EVERY) this.#kept.push(world);
    }
    return (this.#last = world);
  }
}
