import { cellOf, notesOf, placeWork } from '../../grading/table';
import type { ClassTable, Column, Student } from '../../grading/table';
import { lookOf, rowsOf } from './grid-rows';

type Note = ReturnType<typeof notesOf>[number];

export interface ToDo {
  /** Those with work that does not say which lesson it is for. */
  unplaced: Student[];
  /** One that `canSettle` not goes away only when its cell is seen to. */
  actions: (Note & { canSettle: boolean })[];
  unmarked: { column: Column; students: Student[] }[];
  /** These need no action. */
  others: Note[];
  count: number;
}

export function toDoOf(table: ClassTable): ToDo {
  // Work to place is asked about once for the class, and not in a note for each student.
  const students = table.students.map((student) => ({ ...student, unplaced: [] }));
  const notes = notesOf({ ...table, students });
  const actions = notes
    .filter(({ needsAction }) => needsAction)
    .map((note) => {
      const student = table.students.find(({ key }) => key === note.student);
      const cell = student && note.lesson && cellOf(table, student, note.lesson);
      return { ...note, canSettle: !cell || lookOf(cell) !== 'open' };
    });
  const rows = rowsOf(table);
  const unmarked = table.columns.flatMap((column, at) => {
    const left = rows.filter(({ cells }) => lookOf(cells[at]!) === 'unmarked');
    return left.length > 0 ? { column, students: left.map(({ student }) => student) } : [];
  });
  const unplaced = table.students.filter((student) => student.unplaced?.length);
  return {
    ...{ unplaced, actions, unmarked },
    others: notes.filter(({ needsAction }) => !needsAction),
    count: unplaced.length + actions.length + unmarked.length,
  };
}

/** One of a student's several files would replace the others, so only lone ones are placed together. */
export function hasLoneFile({ unplaced = [] }: Student): boolean {
  return unplaced.length === 1 && 'files' in unplaced[0]!.work;
}

export function placeLoneFiles(table: ClassTable, lesson: string): ClassTable {
  return table.students
    .filter(hasLoneFile)
    .reduce((now, it) => placeWork(now, it, 0, lesson), table);
}
