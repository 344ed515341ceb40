import { plural } from '../../program/problem';
import { information, type Row, type TeacherNote } from '../submission';
import { withCells, type Edit } from './cells';
import { decideColumn, notesOn, OUTCOMES, type Decision } from './decisions';
import type { Gradebook } from './gradebook';
import { cellOf } from './layouts';
import type { Matching } from './match';
import { decimalMarkOf, writePoints } from './numbers';
import type { Target } from './target';

export interface FilledGradebook {
  sheet: Uint8Array;
  /** Each student on the sheet who has work or should have, and any work that is nobody's. */
  rows: Row[];
  notes: TeacherNote[];
}

/** The points that were decided, written as the sheet writes its own numbers. */
export function editsOf(book: Gradebook, target: Target, decisions: Decision[]): Edit[] {
  const samples = book.columns.flatMap((column) => [
    column.maximum ?? '',
    ...book.people.map(({ row }) => cellOf(row, column.index)),
  ]);
  const decimalMark = decimalMarkOf([target.maximum ?? '', ...samples], book.table.delimiter);
  return decisions.flatMap(({ person, points }) =>
    person && points !== undefined
      ? { row: person.row, column: target.index, text: writePoints(points, decimalMark) }
      : [],
  );
}

/** `graded` has a row for each submission. Fills one column, and leaves all else as it was. */
export function fillGradebook(
  book: Gradebook,
  target: Target,
  matching: Matching,
  graded: Row[],
  allowLower = false,
): FilledGradebook {
  const decisions = decideColumn(book, target, matching, graded, allowLower);
  const edits = editsOf(book, target, decisions);
  const summary = `Filled ${plural(edits.length, 'cell')} of the gradebook's column "${target.header}".`;
  return {
    sheet: withCells(book.table, edits),
    rows: decisions.map(({ row, outcome }) => ({
      ...row,
      note: [outcome && OUTCOMES[outcome].note, row.note].filter(Boolean).join(' '),
    })),
    notes: [information(summary), ...target.notes, ...notesOn(decisions)],
  };
}
