import type { WalkthroughStep } from '../../course/settings';
import { directionOfLetter } from '../../engine/moves';
import type { Maze } from '../../maze/maze';
import { Recorder } from '../../program/recorder';
import { budgetFor } from '../../program/limits';
import type { Recording } from '../../program/trace';

/** What these steps of a walk-through do, played by the same rules as a program's moves. */
export function recordSteps(maze: Maze, steps: WalkthroughStep[]): Recording {
  const recorder = new Recorder({ maze, input: [], budget: budgetFor(maze) });
  for (const { marks, color, moves } of steps) {
    for (const [row, column] of marks) recorder.mark({ row, column }, color);
    for (const letter of moves) recorder.act(directionOfLetter(letter));
  }
  return recorder.take();
}
