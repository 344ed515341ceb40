import type { Maze, Square } from '../../maze/maze';
import { LIMITS, type Budget, type LimitName } from '../limits';
import { formatCount, type Problem } from '../problem';
import type { Site } from '../program';
import type { Recording } from '../trace';

export interface LimitedRun {
  limit: LimitName;
  budget: Budget;
  maze: Maze;
  recording: Recording;
  sites: Site[];
}

const ENDLESS = 'Look for a loop that never ends.';

function cause({ limit, budget }: LimitedRun): string {
  switch (limit) {
    case 'work':
      return `It reached the limit of ${formatCount(budget.work)} steps. ${ENDLESS}`;
    case 'clock':
      return 'It reached the time limit. Look for an endless loop, or a very slow call.';
    case 'moves':
      return `Dory reached the limit of ${formatCount(budget.moves)} moves. ${ENDLESS}`;
    case 'marks':
      return `It reached the limit of ${formatCount(LIMITS.marks)} marks. ${ENDLESS}`;
    case 'console':
      return `It filled the console, whose limit is 10,000 lines or 1 MB. ${ENDLESS}`;
    case 'memory':
      return 'It reached the memory limit of 256 MB. Look for an array or a string that keeps growing.';
    case 'recursion':
      return (
        `It reached the recursion limit of ${formatCount(LIMITS.recursion)} calls. A function that ` +
        'calls itself needs a case in which it returns without calling, and must get there.'
      );
    case 'nestedCalls':
      return (
        `Recursion by this route has a lower limit, at most ${LIMITS.nestedCalls} calls deep. If it ` +
        'is meant to go deeper, use an ordinary function or method that calls itself by its name.'
      );
  }
}

export function explainLimit(run: LimitedRun): { problem: Problem; stuckOn?: Square[] } {
  const { file, line, column } = run.sites[run.recording.site] ?? run.sites[0]!;
  const message = `The program was stopped on line ${line}. ${cause(run)}`;
  return { problem: { file, line, column, message } };
}
