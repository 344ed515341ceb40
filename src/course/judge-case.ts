import type { Maze } from '../maze/maze';
import { readMaze } from '../maze/maze-text';
import { eventCount, type Trace } from '../program/trace';
import { compareMoves } from './compare-moves';
import { compareOutput } from './compare-output';
import type { Difference } from './difference';
import { judgeGoal } from './goals';
import type { Case } from './lesson';
import type { AnswerMistake } from './mistake';
import { repliesOf, type TracedReply } from './replies';

export interface Fault extends Difference {
  /** It happened in a part of the run that another rubric item is there to judge. */
  elsewhere: boolean;
  /** The lines that had been typed by then. */
  typed: string[];
}

function compareEnding(actual: TracedReply, asks: boolean): Difference | null {
  if (actual.asks === asks) return null;
  const events = actual.endEvent;
  return asks
    ? { mistake: { kind: 'did-not-ask' }, events, absent: true }
    : { mistake: { kind: 'did-not-end' }, events, event: events - 1 };
}

function compareReply(
  maze: Maze,
  trace: Trace,
  { goal, expected, input }: Case,
  replies: TracedReply[],
  index: number,
): Difference | null {
  const [actual, wanted] = [replies[index]!, expected[index]!];
  const earlier = replies
    .slice(0, index)
    .map((reply) => reply.moves)
    .join('');
  // Chosen words are answers to typed lines, so what comes before the first prompt is not one.
  const outputCounts = goal.match.includes('output') && !(goal.words && input.length && !index);
  const moves = goal.match.includes('moves')
    ? compareMoves(maze, trace, earlier, actual, wanted.moves)
    : null;
  const output = outputCounts ? compareOutput(trace, actual, wanted, goal) : null;
  if (moves && output) return output.events < moves.events && !output.absent ? output : moves;
  const endingCounts = goal.match.includes('ending') || index < expected.length - 1;
  return moves ?? output ?? (endingCounts ? compareEnding(actual, wanted.asks) : null);
}

/** The first thing that is wrong with a run of this case, or null. */
export function judgeCase(maze: Maze, trace: Trace, testCase: Case): Fault | null {
  const { goal, given, input, expected } = testCase;
  const replies = repliesOf(trace);
  const { ending } = trace;
  const asksMore = goal.reach || goal.win || goal.calls || goal.check;
  const outputOnly = !asksMore && goal.match.every((aspect) => aspect === 'output');
  const fault = (difference: Difference, index: number, cutShort = false): Fault => ({
    ...difference,
    typed: input.slice(0, index),
    elsewhere: (given > 0 && index <= given) || (cutShort && outputOnly),
  });

  for (let index = 0; index < Math.min(replies.length, expected.length); index++) {
    const difference = compareReply(maze, trace, testCase, replies, index);
    if (!difference) continue;
    const isLast = index === replies.length - 1;
    if ('problem' in ending && isLast && difference.absent) {
      const { mistake, events, tries } = difference;
      if (ending.kind !== 'limit' || mistake.kind !== 'bump') break;
      const { bump, wanted } = mistake;
      const push: AnswerMistake = {
        kind: 'endless-push',
        problem: ending.problem,
        from: bump.from,
        wanted,
      };
      return fault({ mistake: push, events, tries }, index, true);
    }
    return fault(difference, index, isLast && !replies[index]!.asks && expected[index]!.asks);
  }
  const last = replies.length - 1;
  if ('problem' in ending) {
    const kind = ending.kind === 'limit' ? 'limit' : 'crash';
    return fault(
      { mistake: { kind, problem: ending.problem }, events: eventCount(trace) },
      last,
      true,
    );
  }
  const target = testCase.target === undefined ? undefined : readMaze(testCase.target);
  const missed = judgeGoal(goal, { maze, trace, replies, target });
  return missed && fault(missed, last);
}
