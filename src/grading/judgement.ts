import { endPicturesOf, type EndPicture } from '../course/end-pictures';
import type { Lesson } from '../course/lesson';
import { categoryOf, type Category } from '../course/mistake';
import { describeFailure } from '../course/mistake-words';
import type { Failure, LineResult, Verdict } from '../course/verdict';
import type { Game } from '../engine/world';
import { plainText } from '../program/plain-text';
import { EVENT, eventAt, type Ending } from '../program/trace';
import type { Standing } from './standing';

/** A failure without its trace, small enough to keep for a whole class. It is the teacher's. */
export interface FailureRecord extends Pick<Failure, 'maze' | 'secret' | 'elsewhere'> {
  category: Category;
  message: string;
  /** How the run ended, if a run is to blame. */
  ending?: Ending['kind'];
  /** It is in a call of the student's function, and so has no maze and no route. */
  isCall?: boolean;
  /** Where the final world is at fault. */
  ends?: EndPicture[];
  /** Null if no run on a maze is to blame. */
  route: { taken: string; expected: string; game?: Game } | null;
}

export interface Judgement {
  passed: boolean;
  score: number;
  /** The one to show first. */
  failure: FailureRecord | null;
  /** The index in `lines` of the line that `failure` is from. Null if it is from none. */
  failureLine: number | null;
  /** One for each line of the rubric, or none if the answer was never run. */
  lines: (Omit<LineResult, 'failure'> & { failure: FailureRecord | null })[];
  /** The first on a program that did not pass. It comes from the text alone, and from no run. */
  warning?: string;
  /** Where the lesson has games to win, and the program compiles. */
  standing?: Standing;
  /** How the lesson's own check broke on this answer. The rest then says nothing about it. */
  checkFault?: string;
}

export function withBrokenCheck(fault: string): Judgement {
  const checkFault = plainText(fault);
  return { passed: false, score: 0, failure: null, failureLine: null, lines: [], checkFault };
}

/** A longer path could not be made out in a picture. */
const MAX_ROUTE = 2000;

function recordOf(failure: Failure): FailureRecord {
  const { maze, mistake, secret, elsewhere, replay } = failure;
  const message = plainText(describeFailure(failure));
  const about = { maze, category: categoryOf(mistake), message, secret, elsewhere };
  if (!replay) return { ...about, route: null };
  const { trace, events, expectedMoves } = replay;
  if (failure.call) return { ...about, ending: trace.ending.kind, isCall: true, route: null };
  let last = events - 1;
  while (last >= 0 && eventAt(trace, last).kind !== EVENT.move) last--;
  const moves = last < 0 ? 0 : eventAt(trace, last).value + 1;
  // Copied letter by letter, since a slice would keep a runaway's whole string alive.
  const taken = [...trace.moves.slice(0, Math.min(moves, MAX_ROUTE))].join('');
  return {
    ...about,
    ending: trace.ending.kind,
    ends: endPicturesOf(failure),
    route: { taken, expected: expectedMoves.slice(0, MAX_ROUTE), game: trace.game },
  };
}

/** The lines that points are lost on. A lesson without a rubric or part marks is one line of 100. */
export function linesOf({ task, title }: Lesson): { name: string; points: number }[] {
  return task.kind === 'program'
    ? (task.parts ?? task.lines).map(({ name, points }) => ({ name, points }))
    : [{ name: title, points: 100 }];
}

/** One that cost points, then one that is the line's own, then one that a student may be shown. */
function lineToShow(lines: LineResult[]): LineResult | undefined {
  return lines
    .filter(({ failure }) => failure)
    .sort(
      (a, b) =>
        Number(a.points === 0) - Number(b.points === 0) ||
        Number(!!a.failure!.elsewhere) - Number(!!b.failure!.elsewhere) ||
        Number(!!a.failure!.secret) - Number(!!b.failure!.secret),
    )[0];
}

export function judgementOf(lesson: Lesson, verdict: Verdict): Judgement {
  const { passed, score, failure } = verdict;
  const { task } = lesson;
  const hasLines = task.kind === 'program' && (task.hasRubric || task.parts);
  const lines: LineResult[] = hasLines
    ? verdict.lines
    : [{ ...linesOf(lesson)[0]!, status: passed ? 'passed' : 'failed', failure }];
  const shown = lineToShow(lines);
  const first = shown?.failure ?? failure;
  const [warning] = passed ? [] : verdict.warnings;
  return {
    passed,
    score,
    failure: first && recordOf(first),
    failureLine: shown ? lines.indexOf(shown) : null,
    lines: lines.map((line) => ({ ...line, failure: line.failure && recordOf(line.failure) })),
    ...(warning && {
      warning: plainText(
        `A warning on line ${warning.line} of ${warning.file}: ${warning.message}`,
      ),
    }),
  };
}
