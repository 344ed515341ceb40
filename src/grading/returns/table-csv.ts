import { spreadsheetOf } from '../gradebook/grades-csv';
import { cellOf, totalOf } from '../table/cell';
import type { ClassTable } from '../table/table';

/** Students down and lessons across, out of 100. A score that is not certain is empty. */
export function tableCsv(table: ClassTable): Uint8Array {
  const header = ['student', 'id', ...table.columns.map(({ lesson }) => lesson), 'total', 'note'];
  const rows = table.students.map((student) => {
    const cells = table.columns.map(({ lesson }) => ({
      lesson,
      ...cellOf(table, student, lesson),
    }));
    const notes = cells.flatMap(({ lesson, score, earned, isChanged, note }) => {
      if (score === null) return `${lesson}: ${note || 'It has no score yet.'}`;
      return isChanged ? `${lesson}: changed${earned === null ? '' : ` from ${earned}`}.` : [];
    });
    const scores = [...cells.map(({ score }) => score), totalOf(table, student)];
    return [student.name, student.id, ...scores, notes.join(' ')];
  });
  return spreadsheetOf([header, ...rows]);
}
