import { plural } from '../../program/problem';
import { action, information, type Row, type TeacherNote } from '../submission';
import { kindOfCell } from './cell-kinds';
import type { Gradebook, Person } from './gradebook';
import { cellOf } from './layouts';
import type { Matching } from './match';
import { readPoints } from './numbers';
import { hasSubmitted } from './roster';
import type { Target } from './target';

/** What can become of a cell: what its row says, and what is said once of all such students. */
export const OUTCOMES = {
  unplaced: {
    note: 'This work has no row in the gradebook that is surely its own.',
    tell: (names: string) => action(`Not found in the gradebook: ${names}.`),
  },
  unmatched: {
    note: 'No work is surely theirs, so the cell is left.',
    tell: (names: string) =>
      action(
        `Not all of the download could be matched to students, so nobody gets 0 for missing work. These cells are left: ${names}.`,
      ),
  },
  notDownloaded: {
    note: 'The gradebook says that they handed in, but the download has no work. The cell is left.',
    tell: (names: string) =>
      action(`These handed in, says the gradebook, but are not in the download: ${names}.`),
  },
  higher: {
    note: 'The grade in the gradebook is kept, since this one may be lower.',
    tell: (names: string) =>
      action(
        `These keep their grades, since the new ones may be lower: ${names}. To replace them, allow lower grades and grade again.`,
      ),
  },
  excused: {
    note: 'They are excused, so the cell is kept.',
    tell: (names: string) => information(`These handed in, but stay excused: ${names}.`),
  },
  kept: {
    note: 'The grade in the gradebook is kept.',
    tell: (names: string) =>
      information(`These handed in nothing, and keep their grades: ${names}.`),
  },
  zero: {
    note: '',
    tell: (names: string, count: number) =>
      information(`${plural(count, 'student')} handed in nothing, and got 0: ${names}.`),
  },
  replaced: {
    note: '',
    tell: (names: string) => information(`These earlier grades were replaced: ${names}.`),
  },
};

/** A student's work, as one column sees it. */
export interface Scored extends Row {
  /** What it scored before the teacher changed that. */
  unchangedScores?: (number | null)[];
}

export interface Decision {
  row: Row;
  /** Unset for work that is nobody's. */
  person?: Person;
  outcome?: keyof typeof OUTCOMES;
  /** The grade or excuse that was there. */
  before?: string;
  /** Unset leaves the cell as it is. */
  points?: number;
}

const scaled = (score: number, outOf: number): number =>
  Math.round(Number((score * outOf).toFixed(6))) / 100;

function decideWithWork(row: Scored, before: string, outOf: number, allowLower: boolean): Decision {
  const kind = kindOfCell(before);
  if (kind === 'excuse') return { row, before, outcome: 'excused' };
  if (row.score === null) return { row };
  const [points, earlier] = [scaled(row.score, outOf), readPoints(before)];
  if (kind === 'blank' || earlier === points) return { row, points };
  // They handed in other lessons. This one may have come in some other way.
  if (row.status === 'missing')
    return kind === 'grade' ? { row, before, outcome: 'kept' } : { row, outcome: 'notDownloaded' };
  if (kind === 'awaiting') return { row, points };
  // To change a score is to ask that it be replaced. Any other grade may be a later decision.
  const isAsked =
    allowLower ||
    row.unchangedScores?.some((score) => score !== null && earlier === scaled(score, outOf));
  if (isAsked || (earlier !== null && earlier < points))
    return { row, before, points, outcome: 'replaced' };
  return { row, before, outcome: 'higher' };
}

function decideWithoutWork(person: Person, before: string, isComplete: boolean): Decision | null {
  const kind = kindOfCell(before);
  if (kind === 'excuse' || person.isPreview) return null;
  const { shownAs: student, id } = person;
  const row: Row = {
    student,
    id,
    late: false,
    score: null,
    status: 'unmatched',
    note: '',
    work: null,
  };
  if (!isComplete) return { row, outcome: 'unmatched' };
  if (kind === 'awaiting' || hasSubmitted(person)) return { row, outcome: 'notDownloaded' };
  if (kind === 'grade') return { row: { ...row, status: 'missing' }, before, outcome: 'kept' };
  return { row: { ...row, status: 'missing', score: 0 }, points: 0, outcome: 'zero' };
}

/** `graded` has a row for each submission. */
export function decideColumn(
  { people }: Gradebook,
  { index, outOf }: Pick<Target, 'index' | 'outOf'>,
  { owners, groups, isComplete }: Matching,
  graded: Scored[],
  allowLower = false,
): Decision[] {
  const workOf = new Map(
    owners.flatMap((rows, at) => rows.map((person) => [person, graded[at]!] as const)),
  );
  const decided = people.flatMap((person) => {
    const [work, before] = [workOf.get(person), cellOf(person.row, index)];
    const who = {
      student: person.shownAs,
      id: work && !groups.has(work.work!) ? work.id : person.id,
    };
    const decision = work
      ? decideWithWork({ ...work, ...who }, before, outOf, allowLower)
      : decideWithoutWork(person, before, isComplete);
    return decision ? { ...decision, person } : [];
  });
  const unplaced = graded
    .filter((_, at) => owners[at]!.length === 0)
    .map((row): Decision => ({ row, outcome: 'unplaced' }));
  return [...unplaced, ...decided];
}

/** Each outcome is told once. A decision has a `title` where several columns are filled. */
export function notesOn(decisions: (Decision & { title?: string })[]): TeacherNote[] {
  return Object.entries(OUTCOMES).flatMap(([outcome, { tell }]) => {
    const names = decisions
      .filter((decision) => decision.outcome === outcome)
      .map(({ row, before, title }) =>
        before ? `${row.student} (had ${before}${title ? ` for ${title}` : ''})` : row.student,
      );
    const once = [...new Set(names)];
    return once.length > 0 ? tell(once.join('; '), once.length) : [];
  });
}
