import type { Gradebook } from '../gradebook/gradebook';
import { placeOnRoster, type Roster } from '../gradebook/roster';
import type { Submission } from '../submission';
import { aliasesOf } from '../table/match-students';
import type { ClassTable, Student } from '../table/table';
import { lastDownloadOf } from './uploads';

type Handed = Pick<Submission, 'platform' | 'student' | 'id' | 'late' | 'review'>;

/** Beside an id goes the platform's own name for them. Elsewhere the teacher can mend a name. */
function handedBy(student: Student, table: ClassTable, book: Gradebook): Handed {
  const sharesIds = book.platform !== 'plain' && book.platform !== 'brightspace';
  const aliases = aliasesOf(student).filter(
    ({ platform }) => sharesIds && platform === book.platform,
  );
  const inBook = aliases.filter(({ id }) => book.people.some((person) => person.id === id));
  // A merged row has the other row's id too.
  const listed = inBook.findLast(({ id }) => id === student.id) ?? inBook.at(-1);
  const { platform, id, name } = listed ?? aliases.at(-1) ?? student;
  // Moodle gives a student another id in each assignment.
  const isFromAnother = !listed && platform === 'moodle' && table.downloads.length > 1;
  return { platform, student: name, id: isFromAnother ? null : id, late: false };
}

/** Has a submission for each student of the table, in order. One with a `review` is a draft. */
export function rosterOf(table: ClassTable, book: Gradebook): Roster<Handed> {
  const handed = table.students.map((student) => handedBy(student, table, book));
  const roster = placeOnRoster(book, handed);
  const mayLackWork = table.downloads.some(({ notes }) =>
    notes.some(({ needsAction, text }) => needsAction && !table.settledNotes?.includes(text)),
  );
  return { ...roster, isComplete: roster.isComplete && !mayLackWork };
}

/** The worksheet speaks of the last hand-in, so work that is only in an earlier one stays in time. */
function asLate(student: Student): Student {
  const last = lastDownloadOf(student);
  const attempts = Object.entries(student.attempts).map(([lesson, all]) => [
    lesson,
    all.map((attempt) => (attempt.download === last ? { ...attempt, late: true } : attempt)),
  ]);
  return { ...student, attempts: Object.fromEntries(attempts) };
}

export function withLateness(table: ClassTable, { submissions }: Roster<Handed>): ClassTable {
  if (!submissions.some(({ late }) => late)) return table;
  const students = table.students.map((each, at) => (submissions[at]!.late ? asLate(each) : each));
  return { ...table, students };
}
