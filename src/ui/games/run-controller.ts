import { withTools } from '../../browser/tools';
import { moveOf } from '../../engine/moves';
import type { Level } from '../../engine/world';
import { readMaze } from '../../maze/maze-text';
import { ABILITY_NAMES } from '../../program/abilities';
import { budgetFor } from '../../program/limits';
import { describeProblem, faultOf } from './controller-fault';
import { homeMazesOf, sourceOf, type SavedController } from './controllers';

export interface Performance {
  moves: string;
  /** The colours that the letters for painting stand for. */
  paints?: string[];
  /** In plain words: why the program did not start, or did not come to its own end. */
  fault: string | null;
}

export async function runController(
  controller: SavedController,
  { maze, game }: Level,
  signal: AbortSignal,
): Promise<Performance> {
  const { title } = controller;
  const [source, homeTexts] = await Promise.all([sourceOf(controller), homeMazesOf(controller)]);
  if (!source) return { moves: '', fault: `There is no saved code for “${title}”.` };
  const homeMazes = homeTexts.map((text) => readMaze(text));
  const abilities = ABILITY_NAMES;
  return withTools(async ({ compile, run }) => {
    const compiled = await compile(source, { abilities });
    if (compiled.kind === 'problem') {
      return { moves: '', fault: `Your code cannot run yet. ${describeProblem(compiled.problem)}` };
    }
    const setting = { maze, game, abilities, seed: 1, input: [], budget: budgetFor(maze) };
    const { moves: all, paints, ending } = await run(compiled.program, setting);
    const { prompt } = compiled.program.words;
    // The waits at the end only fill the time until the game is over.
    const moves = all.slice(
      0,
      [...all].findLastIndex((letter) => moveOf(letter).kind !== 'wait') + 1,
    );
    return {
      moves,
      paints,
      fault: faultOf({ ending, prompt, hasMoved: moves !== '', maze, title, homeMazes }),
    };
  }, signal);
}
