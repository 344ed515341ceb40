import { plural } from '../../program/problem';
import type { Graded } from '../grade-class';
import type { Finding } from '../judgement';

/** Students who failed in the same way. */
export interface Group {
  headline: string;
  /** The rubric lines on which they did. None where the lesson has no rubric. */
  lines: string[];
  students: Graded[];
  /** The one whose failure is on the smallest maze. */
  sample: Graded;
  finding: Finding | null;
}

const UNJUDGED: Partial<Record<Graded['status'], string>> = {
  empty: 'hand in nothing to run',
  'wrong-file': 'hand in the wrong kind of file',
  'too-large': 'hand in a program that is too large',
  'needs-review': 'hand in work that could not be judged',
};

function headlineOf(count: number, gist: string): string {
  const verb =
    count === 1 ? gist.replace(/^\w+/, (word) => word + (/(o|sh)$/.test(word) ? 'es' : 's')) : gist;
  return `${plural(count, 'student')} ${verb}`;
}

interface Mistake {
  /** Into the class. */
  student: number;
  gist: string;
  line: string | null;
  points: number;
  finding: Finding | null;
}

function mistakesOf({ judgement, status }: Graded, student: number): Mistake[] {
  if (judgement && judgement.lines.length > 1) {
    return judgement.lines.flatMap(({ name, points, failure }) =>
      failure ? { student, gist: failure.gist, line: name, points, finding: failure } : [],
    );
  }
  if (judgement?.passed) return [];
  const finding = judgement?.failure ?? null;
  const gist = finding?.gist ?? UNJUDGED[status] ?? 'hand in work that could not be read';
  return [{ student, gist, line: null, points: 100, finding }];
}

function gather<T>(items: T[], keyOf: (item: T) => unknown[]): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return [...groups.values()];
}

/** A student is counted under every mistake that they made. Largest group first, then costliest. */
export function groupsOf(students: Graded[]): Group[] {
  const byLine = gather(students.flatMap(mistakesOf), ({ line, gist }) => [line, gist]);
  // Where the same students fail several lines in the same way, that is told once.
  const alike = gather(byLine, (same) => [same[0]!.gist, same.map(({ student }) => student)]);
  const cost = (lines: Mistake[][]): number => lines.reduce((sum, [one]) => sum + one!.points, 0);
  const size = ({ finding }: Mistake): number => finding?.maze.length ?? 0;
  return alike
    .sort((a, b) => b[0]!.length - a[0]!.length || cost(b) - cost(a))
    .map((lines) => {
      const sample = lines.flat().reduce((best, each) => (size(each) < size(best) ? each : best));
      return {
        headline: headlineOf(lines[0]!.length, sample.gist),
        lines: lines.flatMap(([one]) => one!.line ?? []),
        students: lines[0]!.map(({ student }) => students[student]!),
        sample: students[sample.student]!,
        finding: sample.finding,
      };
    });
}
