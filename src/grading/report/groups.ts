import { plural } from '../../program/problem';
import type { Graded } from '../grade-class';
import type { Finding } from '../judgement';

/** Students who failed in the same way. */
export interface Group {
  headline: string;
  /** The rubric line on which they did. */
  line: string | null;
  students: Graded[];
  /** The one whose failure is on the smallest maze. */
  sample: Graded;
  finding: Finding | null;
}

const UNJUDGED: Partial<Record<Graded['status'], string>> = {
  empty: 'hand in nothing to run',
  'wrong-file': 'hand in the wrong kind of file',
  'too-large': 'hand in a program that is too large',
};

function headlineOf(count: number, gist: string): string {
  const verb =
    count === 1 ? gist.replace(/^\w+/, (word) => word + (/(o|sh)$/.test(word) ? 'es' : 's')) : gist;
  return `${plural(count, 'student')} ${verb}`;
}

/** Each student is in one group, by the first failure that cost points. Largest group first. */
export function groupsOf(students: Graded[]): Group[] {
  const groups = new Map<string, Omit<Group, 'headline'> & { gist: string }>();
  for (const student of students) {
    const { judgement, status } = student;
    if (judgement?.passed) continue;
    const failed = judgement?.lines.filter((line) => line.status === 'failed') ?? [];
    const line = failed.find(({ points }) => points > 0) ?? failed[0];
    const finding = line?.failure ?? judgement?.failure ?? null;
    const gist = finding?.gist ?? UNJUDGED[status] ?? 'hand in a program that stops the grader';
    const name = judgement && judgement.lines.length > 1 ? (line?.name ?? null) : null;

    const key = JSON.stringify([name, gist]);
    const group = groups.get(key) ?? { gist, line: name, students: [], sample: student, finding };
    groups.set(key, group);
    group.students.push(student);
    if (finding && finding.maze.length < group.finding!.maze.length)
      Object.assign(group, { sample: student, finding });
  }
  return [...groups.values()]
    .map(({ gist, ...group }) => ({ ...group, headline: headlineOf(group.students.length, gist) }))
    .sort((a, b) => b.students.length - a.students.length);
}
