import { sightFrom } from '../engine/world';
import type { Direction, Maze, Square } from '../maze/maze';
import { canSwim } from '../maze/thin-walls';
import type { Bump, AnswerMistake } from './mistake';
import type { NearMiss } from './near-miss';

/** The first place where a run is not what it should be. */
export interface Difference {
  mistake: AnswerMistake;
  /** How many events to show, so that the view stops on it. */
  events: number;
  /** The event that should not have happened, if there is one. */
  event?: number;
  /** The event of each move that Dory tried from the square where she went wrong. */
  tries?: number[];
  /** The event that last changed what is wrong with the final world. */
  lastChange?: number;
  /** What `event` printed, if that is nearly right. */
  nearMiss?: NearMiss;
  /** The first character of the output that differs. */
  outputAt?: number;
  /** Something is only absent, so an error that cut the run short is the real cause. */
  absent?: boolean;
}

export function firstMismatch<T>(a: ArrayLike<T>, b: ArrayLike<T>): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    if (a[index] !== b[index]) return index;
  }
  return -1;
}

export function bumpAt(maze: Maze, from: Square, tried: Direction): Bump {
  // A way that was open at the start can only have been closed by a wall that Dory built.
  return { from, tried, sight: canSwim(maze, from, tried) ? 'wall' : sightFrom(maze, from, tried) };
}
