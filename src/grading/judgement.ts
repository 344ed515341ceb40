import type { Lesson } from '../course/lesson';
import type { Failure, LineResult, Verdict } from '../course/verdict';
import type { Game } from '../engine/world';
import { EVENT, eventAt } from '../program/trace';
import type { Standing } from './standing';

/** A failure without its trace, small enough to keep for a whole class. */
export interface Finding extends Pick<Failure, 'maze' | 'message' | 'gist' | 'secret'> {
  /** Null if no run is to blame. */
  route: { taken: string; expected: string; game?: Game } | null;
}

export interface Judgement {
  passed: boolean;
  score: number;
  failure: Finding | null;
  /** One for each line of the rubric, or none if the answer was never run. */
  lines: (Omit<LineResult, 'failure'> & { failure: Finding | null })[];
  /** The wall clock ended a run, so the machine may be to blame. */
  metTheClock: boolean;
  /** Where the lesson has games to win, and the program compiles. */
  standing?: Standing;
}

/** A longer path could not be made out in a picture. */
const MAX_ROUTE = 2000;

function findingOf({ maze, message, gist, secret, replay }: Failure): Finding {
  if (!replay) return { maze, message, gist, secret, route: null };
  const { trace, events, expectedMoves } = replay;
  let last = events - 1;
  while (last >= 0 && eventAt(trace, last).kind !== EVENT.move) last--;
  const moves = last < 0 ? 0 : eventAt(trace, last).value + 1;
  // Copied letter by letter, since a slice would keep a runaway's whole string alive.
  const taken = [...trace.moves.slice(0, Math.min(moves, MAX_ROUTE))].join('');
  return {
    maze,
    message,
    gist,
    secret,
    route: { taken, expected: expectedMoves.slice(0, MAX_ROUTE), game: trace.game },
  };
}

/** The lines that points are lost on. A lesson without a rubric is one line of 100. */
export function linesOf({ task, title }: Lesson): { name: string; points: number }[] {
  return task.kind === 'program'
    ? task.lines.map(({ name, points }) => ({ name, points }))
    : [{ name: title, points: 100 }];
}

export function judgementOf(lesson: Lesson, verdict: Verdict, metTheClock: boolean): Judgement {
  const { passed, score, failure } = verdict;
  const hasRubric = lesson.task.kind === 'program' && lesson.task.hasRubric;
  const lines: LineResult[] = hasRubric
    ? verdict.lines
    : [{ ...linesOf(lesson)[0]!, status: passed ? 'passed' : 'failed', failure }];
  // A mistake that cost points comes before one that did not.
  const first = lines.find((line) => line.failure && line.points > 0)?.failure ?? failure;
  return {
    ...{ passed, score, metTheClock },
    failure: first && findingOf(first),
    lines: lines.map((line) => ({ ...line, failure: line.failure && findingOf(line.failure) })),
  };
}
