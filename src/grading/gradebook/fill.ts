import type { Grade } from '../submission';
import { withCells, type Row } from './cells';
import { chooseColumn, type ColumnChoice } from './choose-column';
import { readGradebook } from './gradebook';
import { cellOf } from './layouts';
import { matchGrades } from './match';
import { decimalMarkOf, readMaximum, writePoints } from './numbers';

export interface FilledGradebook {
  sheet: Uint8Array;
  /** The header of the column that was filled. */
  column: string;
  /** Handed in, with no row that is surely theirs. */
  unmatched: Grade[];
  /** On the sheet with nothing handed in, and given 0. */
  missing: Grade[];
  notes: string[];
}

const BLANK = /^[-–—]?$/;
/** Canvas writes N/A for a student who was not given the assignment. */
const EXCUSE = /^(ex|exc|n\/a)$|^(excused|exempt)/i;
const AWAITING_GRADE = /^(needs (grading|marking)|in progress)$/i;

/** The columns that could be filled, by their headers. */
export function gradeColumns(sheet: Uint8Array): string[] {
  return readGradebook(sheet).columns.map(({ header }) => header);
}

/** Fills one column, and leaves every other byte as it was. Throws InputError. */
export function fillGradebook(
  sheet: Uint8Array,
  grades: Grade[],
  options: ColumnChoice,
): FilledGradebook {
  const book = readGradebook(
    sheet,
    grades.map(({ student }) => student),
  );
  const { index, header, maximum } = chooseColumn(book.columns, options);
  const outOf = maximum === null ? 100 : readMaximum(maximum, header);
  const samples = book.columns.flatMap((column) => [
    column.maximum ?? '',
    ...book.people.map(({ row }) => cellOf(row, column.index)),
  ]);
  const decimalMark = decimalMarkOf([maximum ?? '', ...samples], book.table.delimiter);

  const { matched, unmatched, inDoubt, notes } = matchGrades(book, grades);
  if (maximum === null)
    notes.push(
      `The gradebook does not say what "${header}" is worth, so the grades are out of 100.`,
    );
  if (outOf !== 100)
    notes.push(
      `The gradebook says that "${header}" is worth ${outOf}, so the scores are scaled from 100 to ${outOf}.`,
    );
  if (matched.size === 0 && grades.length > 0)
    notes.push(
      "Nobody who handed in was found on the gradebook. Check that it is this class's before you import it.",
    );

  const numbers = new Map<Row, string>();
  const missing: Grade[] = [];
  const replaced: string[] = [];
  for (const person of book.people) {
    const { row, name, id } = person;
    const [grade, before] = [matched.get(person), cellOf(row, index)];
    if (grade && EXCUSE.test(before)) notes.push(`${name} handed in, but keeps "${before}".`);
    else if (grade) {
      const points = writePoints(grade.score, outOf, decimalMark);
      const isSame = parseFloat(before.replace(',', '.')) === parseFloat(points.replace(',', '.'));
      if (!isSame && !BLANK.test(before) && !AWAITING_GRADE.test(before))
        replaced.push(`${name} (${before})`);
      numbers.set(row, points);
    } else if (inDoubt.has(person))
      notes.push(`${name} is left as before: it is not clear which work is theirs.`);
    else if (person.isPreview) continue;
    else if (!BLANK.test(before)) notes.push(`${name} handed in nothing, and keeps "${before}".`);
    else {
      numbers.set(row, '0');
      missing.push({ student: name, id, late: false, score: 0, status: 'missing' });
    }
  }
  if (replaced.length > 0)
    notes.push(`These earlier grades were replaced: ${replaced.join('; ')}.`);
  return {
    sheet: withCells(book.table, index, numbers),
    column: header,
    unmatched,
    missing,
    notes,
  };
}
