import { groupBy } from '../../maze/tally';
import type { Graded } from '../grade-class';
import type { FailureRecord } from '../judgement';
import { headlineOf, type Reason } from './headline';

/** Students who failed in the same way. */
export interface Group {
  headline: string;
  /** The rubric lines on which they did. None where the lesson has no rubric. */
  lines: string[];
  students: Graded[];
  /** The one whose failure is on the smallest maze. */
  sample: Graded;
  failure: FailureRecord | null;
}

interface Setback {
  /** Into the class. */
  student: number;
  reason: Reason;
  line: string | null;
  points: number;
  failure: FailureRecord | null;
}

function setbacksOf({ judgement, status }: Graded, student: number): Setback[] {
  if (judgement && judgement.lines.length > 1) {
    return judgement.lines.flatMap(({ name, points, failure }) =>
      failure ? { student, reason: failure.category, line: name, points, failure } : [],
    );
  }
  if (judgement?.passed) return [];
  const failure = judgement?.failure ?? null;
  const reason: Reason = failure?.category ?? { kind: 'unjudged', status };
  return [{ student, reason, line: null, points: 100, failure }];
}

/** A student is counted under every mistake that they made. Largest group first, then costliest. */
export function groupsOf(students: Graded[]): Group[] {
  const setbacks = students.flatMap(setbacksOf);
  const byLine = groupBy(setbacks, ({ line, reason }) => JSON.stringify([line, reason]));
  // Where the same students fail several lines in the same way, that is told once.
  const alike = groupBy([...byLine.values()], (same) =>
    JSON.stringify([same[0]!.reason, same.map(({ student }) => student)]),
  );
  const cost = (lines: Setback[][]): number => lines.reduce((sum, [one]) => sum + one!.points, 0);
  const size = ({ failure }: Setback): number => failure?.maze.length ?? 0;
  return [...alike.values()]
    .sort((a, b) => b[0]!.length - a[0]!.length || cost(b) - cost(a))
    .map((lines) => {
      const sample = lines.flat().reduce((best, each) => (size(each) < size(best) ? each : best));
      return {
        headline: headlineOf(lines[0]!.length, sample.reason),
        lines: lines.flatMap(([one]) => one!.line ?? []),
        students: lines[0]!.map(({ student }) => students[student]!),
        sample: students[sample.student]!,
        failure: sample.failure,
      };
    });
}
