import { plural } from '../../program/problem';
import { action, information, type Row, type TeacherNote } from '../submission';
import { kindOfCell } from './cell-kinds';
import { withCells } from './cells';
import type { Gradebook, Person } from './gradebook';
import { cellOf } from './layouts';
import { decimalMarkOf, readPoints, writePoints } from './numbers';
import { hasSubmitted, type Roster } from './roster';
import type { Target } from './target';

export interface FilledGradebook {
  sheet: Uint8Array;
  /** Each student on the sheet who has work or should have, and any work that is nobody's. */
  rows: Row[];
  notes: TeacherNote[];
}

/** What can become of a cell: what its row says, and what is said once of all such students. */
const OUTCOMES = {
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

interface Decision {
  row: Row;
  outcome?: keyof typeof OUTCOMES;
  /** The grade or excuse that was there. */
  before?: string;
  /** Unset leaves the cell as it is. */
  points?: number;
}

function decideWithWork(row: Row, before: string, outOf: number, allowLower: boolean): Decision {
  const kind = kindOfCell(before);
  if (kind === 'excuse') return { row, before, outcome: 'excused' };
  if (row.score === null) return { row };
  const points = Math.round(Number((row.score * outOf).toFixed(6))) / 100;
  const earlier = readPoints(before);
  if (kind !== 'grade' || earlier === points) return { row, points };
  if (allowLower || (earlier !== null && earlier < points))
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

function notesOn(decisions: Decision[]): TeacherNote[] {
  return Object.entries(OUTCOMES).flatMap(([outcome, { tell }]) => {
    const names = decisions
      .filter((decision) => decision.outcome === outcome)
      .map(({ row, before }) => (before ? `${row.student} (had ${before})` : row.student));
    return names.length > 0 ? tell(names.join('; '), names.length) : [];
  });
}

/** `graded` has a row for each submission. Fills one column, and leaves all else as it was. */
export function fillGradebook(
  book: Gradebook,
  target: Target,
  { owners, groups, isComplete }: Roster,
  graded: Row[],
  allowLower = false,
): FilledGradebook {
  const workOf = new Map(
    owners.flatMap((people, index) => people.map((person) => [person, graded[index]!] as const)),
  );
  const decided = book.people.flatMap((person) => {
    const [work, before] = [workOf.get(person), cellOf(person.row, target.index)];
    const who = {
      student: person.shownAs,
      id: work && !groups.has(work.work!) ? work.id : person.id,
    };
    const decision = work
      ? decideWithWork({ ...work, ...who }, before, target.outOf, allowLower)
      : decideWithoutWork(person, before, isComplete);
    return decision ? { ...decision, person } : [];
  });
  const unplaced = graded
    .filter((_, index) => owners[index]!.length === 0)
    .map((row): Decision => ({ row, outcome: 'unplaced' }));
  const decisions = [...unplaced, ...decided];

  const samples = book.columns.flatMap((column) => [
    column.maximum ?? '',
    ...book.people.map(({ row }) => cellOf(row, column.index)),
  ]);
  const decimalMark = decimalMarkOf([target.maximum ?? '', ...samples], book.table.delimiter);
  const numbers = decided.flatMap(({ person, points }) =>
    points === undefined ? [] : [[person.row, writePoints(points, decimalMark)] as const],
  );
  const summary = `Filled ${plural(numbers.length, 'cell')} of the gradebook's column "${target.header}".`;
  return {
    sheet: withCells(book.table, target.index, new Map(numbers)),
    rows: decisions.map(({ row, outcome }) => ({
      ...row,
      note: [outcome && OUTCOMES[outcome].note, row.note].filter(Boolean).join(' '),
    })),
    notes: [information(summary), ...target.notes, ...notesOn(decisions)],
  };
}
