import { squaresAlong } from '../engine/route';
import { sightAt } from '../engine/world';
import { describeSquare, directionOfLetter, neighbour, type Maze } from '../maze/maze';
import { plural } from '../program/problem';
import { eventCount, problemOf, type Trace } from '../program/trace';
import { compareMoves } from './compare-moves';
import { compareOutput } from './compare-output';
import { quote, type Difference } from './difference';
import { explainLoss } from './judge-game';
import type { Case, Goal } from './lesson';
import { repliesOf, type TracedReply } from './replies';

const SHORT_ROUTE = 20;

export interface Fault extends Difference {
  /** It happened in a part of the run that another rubric line is there to judge. */
  elsewhere: boolean;
}

function compareEnding(actual: TracedReply, asks: boolean): Difference | null {
  if (actual.asks === asks) return null;
  const events = actual.endEvent;
  return asks
    ? {
        message: 'The program ended, but it should have asked for a line.',
        gist: 'end the program too early',
        events,
        absent: true,
      }
    : {
        message: 'The program asked for a line, but it should have ended.',
        gist: 'ask for a line instead of ending',
        events,
        event: events - 1,
      };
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

/** In a short route a bump is likely the mistake. In a search, bumps are how Dory feels her way. */
function firstBump(maze: Maze, { moves }: Trace): string {
  const index = moves.length <= SHORT_ROUTE ? moves.search(/[lrud]/) : -1;
  if (index < 0) return '';
  const from = squaresAlong(maze, moves)[index]!;
  const way = directionOfLetter(moves[index]!);
  return ` On the way, the ${sightAt(maze, neighbour(from, way))} blocked her move ${way} from ${describeSquare(from)}.`;
}

function missGoal(maze: Maze, trace: Trace, goal: Goal, replies: TracedReply[]): Difference | null {
  const moves = replies.map((reply) => reply.moves).join('');
  const events = eventCount(trace);
  const missed = goal.win ? trace.outcome !== 'won' : goal.reach && !trace.found && trace.game;
  if (missed) return explainLoss(maze, trace);
  if (goal.reach && !trace.found) {
    const where = describeSquare(squaresAlong(maze, moves).at(-1)!);
    const end = trace.ending.kind === 'needs-input' ? 'stopped to ask for a line' : 'ended';
    const dory = moves ? `with Dory at ${where}` : 'before Dory had moved';
    return {
      message: `The program ${end} ${dory}, and she had not found Nemo.${firstBump(maze, trace)}`,
      gist: 'finish without Nemo',
      events,
    };
  }
  const overBy = (most: number, message: string): Difference => {
    const event = replies.flatMap((reply) => reply.moveEvents)[most]!;
    return {
      message: `Dory made ${plural(moves.length, 'move')}, ${message}.`,
      gist: 'take too many moves',
      events: event + 1,
    };
  };
  if (goal.shortest !== undefined && moves.length > goal.shortest) {
    return overBy(goal.shortest, `but the shortest way takes ${goal.shortest}`);
  }
  if (goal.maxMoves !== undefined && moves.length > goal.maxMoves) {
    return overBy(goal.maxMoves, `but at most ${goal.maxMoves} are allowed here`);
  }
  if (goal.maxLooks !== undefined && trace.looks > goal.maxLooks) {
    const looked = `The program inspected ${plural(trace.looks, 'square')}`;
    return {
      message: `${looked}, but at most ${goal.maxLooks} are allowed here.`,
      gist: 'inspect too many squares',
      events,
    };
  }
  return null;
}

function afterTyping(lines: string[], message: string): string {
  if (lines.length === 0) return message;
  const typed = lines.map((line) => (line ? quote(line) : 'an empty line')).join(', then ');
  return `After typing ${typed}: ${message}`;
}

/** The first thing that is wrong with a run of this case, or null. */
export function judgeCase(maze: Maze, trace: Trace, testCase: Case): Fault | null {
  const { goal, given, input, expected } = testCase;
  const replies = repliesOf(trace);
  const problem = problemOf(trace.ending);
  const outputOnly = !goal.reach && !goal.win && goal.match.every((aspect) => aspect === 'output');
  const fault = (difference: Difference, index: number, cutShort = false): Fault => ({
    ...difference,
    message: afterTyping(input.slice(0, index), difference.message),
    elsewhere: (given > 0 && index <= given) || (cutShort && outputOnly),
  });

  for (let index = 0; index < Math.min(replies.length, expected.length); index++) {
    const difference = compareReply(maze, trace, testCase, replies, index);
    if (!difference) continue;
    const isLast = index === replies.length - 1;
    if (problem && isLast && difference.absent) {
      if (trace.ending.kind !== 'limit' || !difference.instead) break;
      const message = `${problem.message} ${difference.instead}`;
      const { events, tries } = difference;
      return fault(
        { message, gist: 'push against something for ever', events, tries },
        index,
        true,
      );
    }
    return fault(difference, index, isLast && !replies[index]!.asks && expected[index]!.asks);
  }
  const last = replies.length - 1;
  const gist = trace.ending.kind === 'limit' ? 'run until a limit stops the program' : 'crash';
  const error = trace.ending.kind === 'error' ? trace.ending.problem : undefined;
  if (problem)
    return fault({ message: problem.message, gist, events: eventCount(trace), error }, last, true);
  const missed = missGoal(maze, trace, goal, replies);
  return missed && fault(missed, last);
}
