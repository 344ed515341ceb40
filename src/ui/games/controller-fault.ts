import { countPearls } from '../../engine/pearls';
import type { Maze } from '../../maze/maze';
import type { Problem } from '../../program/problem';
import { problemOf, type Ending } from '../../program/trace';

const AIMS = [
  { aim: 'find Nemo', lack: 'Nemo is not here', isIn: (maze: Maze) => maze.nemo !== null },
  {
    aim: 'collect pearls',
    lack: 'there are none here',
    isIn: (maze: Maze) => countPearls(maze) > 0,
  },
];

export interface ControllerRun {
  ending: Ending;
  /** The name of the function that asks for a line. */
  prompt: string;
  hasMoved: boolean;
  /** The game's. */
  maze: Maze;
  /** The title of the controller's lesson, and the mazes that it was written for, if known. */
  title: string;
  homeMazes: Maze[];
}

export function describeProblem({ file, line, message }: Problem): string {
  return `${message} (${file}, line ${line})`;
}

/** Null unless every maze of the lesson has something to look for that the game has not. */
function mismatchOf({ maze, title, homeMazes }: ControllerRun): string | null {
  if (homeMazes.length === 0) return null;
  const missing = AIMS.find(({ isIn }) => homeMazes.every(isIn) && !isIn(maze));
  const wanted = AIMS.find(({ isIn }) => isIn(maze));
  if (!missing || !wanted) return null;
  return (
    `Your code for “${title}” is written to ${missing.aim}, and ${missing.lack}. ` +
    `Pick a controller that is written to ${wanted.aim}.`
  );
}

/** In plain words, why a controller did not play to its own end. Null if it did. */
export function faultOf(run: ControllerRun): string | null {
  const { ending, hasMoved } = run;
  if (ending.kind === 'needs-input')
    return `Your code stopped at ${run.prompt === 'input' ? 'an input' : 'a prompt'}(), because nobody can type during a game.`;
  const problem = problemOf(ending);
  if (!problem && hasMoved) return null;
  const mismatch = mismatchOf(run);
  if (!problem) return mismatch ?? 'Your code ended without moving Dory.';
  // Sound code searches for ever, or crashes, when what it looks for is not there.
  if (mismatch) return `${mismatch} (It stopped in ${problem.file}, line ${problem.line}.)`;
  return describeProblem(problem);
}
