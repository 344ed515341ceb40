import type { WalkthroughStep } from '../../course/settings';
import { actionsOfStep } from '../../course/step-actions';
import type { Maze } from '../../maze/maze';
import { Recorder } from '../../program/recorder';
import { budgetFor } from '../../program/limits';
import type { Recording } from '../../program/trace';

/** What these steps of a walk-through do, played by the same rules as a program's moves. */
export function recordSteps(maze: Maze, steps: WalkthroughStep[]): Recording {
  const recorder = new Recorder({ maze, input: [], budget: budgetFor(maze) });
  for (const step of steps) {
    for (const [row, column] of step.marks) recorder.mark({ row, column }, step.color);
    for (const action of actionsOfStep(step, recorder.world.facing)) recorder.act(action);
  }
  return recorder.take();
}
