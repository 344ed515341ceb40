import { withTools } from '../../browser/tools';
import { WAIT_LETTER } from '../../engine/route';
import type { Level } from '../../engine/world';
import { ABILITY_NAMES } from '../../program/abilities';
import { budgetFor } from '../../program/limits';
import type { Problem } from '../../program/problem';
import type { Source } from '../../program/program';
import { problemOf } from '../../program/trace';

export interface Performance {
  moves: string;
  /** In plain words: why the program did not start, or did not come to its own end. */
  fault: string | null;
}

const NO_INPUT = 'Your code stopped at a prompt(), because nobody can type during a game.';

function describe({ file, line, message }: Problem): string {
  return `${message} (${file}, line ${line})`;
}

export function runController(
  source: Source,
  { maze, game }: Level,
  signal: AbortSignal,
): Promise<Performance> {
  const abilities = ABILITY_NAMES;
  return withTools(async ({ compile, run }) => {
    const compiled = await compile(source, { abilities });
    if (compiled.kind === 'problem') {
      return { moves: '', fault: `Your code cannot run yet. ${describe(compiled.problem)}` };
    }
    const setting = { maze, game, abilities, seed: 1, input: [], budget: budgetFor(maze) };
    const { moves: all, ending } = await run(compiled.program, setting);
    // The waits at the end only fill the time until the game is over.
    const moves = all.slice(0, [...all].findLastIndex((letter) => letter !== WAIT_LETTER) + 1);
    const problem = problemOf(ending);
    if (problem) return { moves, fault: describe(problem) };
    if (ending.kind === 'needs-input') return { moves, fault: NO_INPUT };
    return { moves, fault: moves ? null : 'Your code ended without moving Dory.' };
  }, signal);
}
