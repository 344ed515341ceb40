import { plainText } from '../../program/plain-text';
import { notesOnOwners } from '../owner-notes';
import { action, type TeacherNote } from '../submission';
import { cellOf } from './cell';
import type { ClassTable, Student } from './table';

export interface TableNote extends TeacherNote {
  /** The key of the student whom it is about. */
  student?: string;
  lesson?: string;
}

function notesOnWork(table: ClassTable, student: Student): TableNote[] {
  const unplaced = (student.unplaced ?? []).map(({ work }) =>
    action(
      'status' in work
        ? `what they handed in cannot be graded. ${work.message}`
        : `${work.entry} does not say which lesson it is for, so it is not graded.`,
    ),
  );
  const onCells = table.columns.flatMap(({ lesson, title }) => {
    const { attempt, status, score, earned, note, hasNewerWork } = cellOf(table, student, lesson);
    const isOpen = attempt && score === null && earned === null && status !== 'waiting';
    return [
      ...(isOpen && unplaced.length === 0
        ? [action(`no grade is given until you look at it. ${note}`)]
        : []),
      ...(hasNewerWork ? [action('newer work has come since you marked it.')] : []),
      ...(attempt?.notes ?? []),
    ].map((each) => ({ ...each, lesson, text: `${title}: ${each.text}` }));
  });
  return [...unplaced, ...onCells];
}

/** All that the teacher should know before posting the grades. Those that need action come first. */
export function notesOf(table: ClassTable): TableNote[] {
  const onOwners = notesOnOwners(table.students);
  const onStudents = table.students.flatMap((student, at) =>
    [...onOwners[at]!, ...student.notes, ...notesOnWork(table, student)].map((note) => ({
      ...note,
      student: student.key,
      text: `${student.name}: ${note.text}`,
    })),
  );
  const settled = new Set(table.settledNotes);
  return [...table.downloads.flatMap(({ notes }) => notes), ...onStudents]
    .map((note) => {
      const text = plainText(note.text);
      return { ...note, text, needsAction: note.needsAction && !settled.has(text) };
    })
    .sort((a, b) => Number(b.needsAction) - Number(a.needsAction));
}
