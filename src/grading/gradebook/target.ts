import { InputError } from '../../maze/input-error';
import { information, type TeacherNote } from '../submission';
import { kindOfCell } from './cell-kinds';
import type { Gradebook } from './gradebook';
import { cellOf, type Column } from './layouts';
import { withoutAccents, wordsOf } from './names';
import { readMaximum } from './numbers';

/** What the teacher has said about filling their sheet. */
export interface SheetChoices {
  /** A header, with or without the platform's additions, or the id in it. */
  column?: string;
  /** What the column is worth. */
  outOf?: number;
  /** A grade that is already there may be replaced by a lower one. */
  allowLower?: boolean;
}

/** The teacher's sheet cannot be filled, or not until they have made the choice that it `asks`. */
export class GradebookError extends InputError {
  constructor(
    message: string,
    readonly asks?: 'column' | 'outOf',
  ) {
    super(message);
  }
}

/** Whatever is wrong with the input while a sheet is read is the sheet's fault. */
export function asGradebookError<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const isGeneral = error instanceof InputError && !(error instanceof GradebookError);
    throw isGeneral ? new GradebookError(error.message) : error;
  }
}

/** The column to fill. */
export interface Target extends Column {
  outOf: number;
  notes: TeacherNote[];
}

/** One holds another where it has all of its words, in a row. */
export const phraseOf = (text: string): string =>
  ` ${wordsOf(text).map(withoutAccents).join(' ')} `;

type Test = (column: Column) => boolean;

function firstToFit(columns: Column[], tests: Test[]): Column[] {
  return tests.map((test) => columns.filter(test)).find((fitting) => fitting.length > 0) ?? [];
}

function askForColumn({ columns }: Gradebook, problem: string): never {
  const headers = columns.map(({ header }) => `"${header}"`).join(', ');
  throw new GradebookError(`${problem} Choose one of: ${headers}.`, 'column');
}

export function namedColumn(book: Gradebook, written: string): Column {
  const name = written.normalize().trim();
  const found = firstToFit(book.columns, [
    ({ header }) => header === name,
    ({ id }) => id === name,
    ({ header, title }) => [header, title].map(phraseOf).includes(phraseOf(name)),
  ]);
  if (found.length === 1) return found[0]!;
  const count = found.length === 0 ? 'no' : 'more than one';
  return askForColumn(book, `The gradebook has ${count} column "${name}" to fill.`);
}

/** The column of a sheet that is made for one grade. */
export function isOwnGrade({ platform }: Gradebook, { title, id }: Column): boolean {
  return platform === 'moodle' || (id === null && /^(grade|score|mark|points)$/i.test(title));
}

export function holdsGrades({ people }: Gradebook, { index }: Column): boolean {
  return people.some(({ row }) => kindOfCell(cellOf(row, index)) === 'grade');
}

/** A column that only looks right is taken where that can lose nothing. */
function lessonsColumn(book: Gradebook, lessonNames: string[]): Column {
  const lesson = lessonNames.map(phraseOf);
  const isLessons: Test = ({ title }) => lesson.includes(phraseOf(title));
  const [column, other] = firstToFit(book.columns, [
    isLessons,
    ({ title }) => lesson.some((phrase) => phraseOf(title).includes(phrase)),
    (each) => isOwnGrade(book, each),
    () => true,
  ]) as [Column, Column?];
  if (other) askForColumn(book, 'It is not clear which column of the gradebook to fill.');
  if (!holdsGrades(book, column) || isLessons(column) || isOwnGrade(book, column)) return column;
  return askForColumn(
    book,
    `"${column.header}" already holds grades, and is not named as this lesson is. It is not clear which column to fill.`,
  );
}

function worthOf(
  { header, maximum }: Column,
  { isExport }: Gradebook,
  given: number | undefined,
): [outOf: number, note: string] {
  if (maximum !== null) {
    const stated = readMaximum(maximum, header);
    const says = `The gradebook says that "${header}" is worth ${stated}`;
    if (given !== undefined && given !== stated)
      throw new GradebookError(`${says}, not ${given}.`, 'outOf');
    return [
      stated,
      stated === 100 ? '' : `${says}, so the scores are scaled from 100 to ${stated}.`,
    ];
  }
  if (given !== undefined) return [given, `The grades in "${header}" are out of ${given}.`];
  const unknown = `The gradebook does not say what "${header}" is worth`;
  if (isExport) throw new GradebookError(`${unknown}. Give its maximum.`, 'outOf');
  return [100, `${unknown}, so the grades are out of 100.`];
}

/** Throws GradebookError until it is known what the column is worth. */
export function targetIn(book: Gradebook, column: Column, given: number | undefined): Target {
  const [outOf, note] = worthOf(column, book, given);
  return { ...column, outOf, notes: note ? [information(note)] : [] };
}

/** `lessonNames` are the lesson's id and title. Throws GradebookError rather than guess. */
export function chooseTarget(
  book: Gradebook,
  lessonNames: string[],
  choices: SheetChoices,
): Target {
  if (book.columns.length === 0) {
    throw new GradebookError(
      'The gradebook has no column to put grades in. Add one for this lesson.',
    );
  }
  const name = choices.column?.trim();
  const column = name ? namedColumn(book, name) : lessonsColumn(book, lessonNames);
  return targetIn(book, column, choices.outOf);
}
