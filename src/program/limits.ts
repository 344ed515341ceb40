import type { Maze } from '../maze/maze';

export const LIMITS = {
  programBytes: 200_000,
  moves: 1_000_000,
  marks: 5_000_000,
  memoryBytes: 256 * 1024 * 1024,
  consoleLines: 10_000,
  consoleCharacters: 1_000_000,
  recursion: 10_000,
  /** Calls that a language's engine keeps on its own stack, because the compiler could not see the recursion. */
  nestedCalls: 200,
  /** Of what a called function gives back: its values, their text, and how deep they nest. */
  resultParts: 100_000,
  resultCharacters: 4_000_000,
  resultDepth: 100,
  /** Of that result as a message shows it. */
  shownCharacters: 300,
} as const;

export type LimitName =
  'work' | 'clock' | 'moves' | 'marks' | 'memory' | 'console' | 'recursion' | 'nestedCalls';

/** What one run may use. Work is counted in steps: a statement, or one round of a loop. */
export interface Budget {
  work: number;
  moves: number;
  /** How far a run may fall behind a sound rate of steps. See `Clock`. */
  clockMs: number;
}

/** In steps. A call out of the sandbox takes about as long as this many simple statements. */
export const HOST_CALL_WORK = 15;
export const BASE_WORK = 5_000_000;
const WORK_PER_SQUARE = 300;

/** In whole millions of steps, because a message names it. */
export function budgetFor(maze: Maze, moves: number = LIMITS.moves): Budget {
  const work = BASE_WORK + Math.round((WORK_PER_SQUARE * maze.tiles.length) / 1e6) * 1e6;
  return { work, moves, clockMs: 3000 };
}
