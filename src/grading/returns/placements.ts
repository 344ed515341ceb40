import type { Gradebook } from '../gradebook/gradebook';
import type { Column as SheetColumn } from '../gradebook/layouts';
import { newHeaderOf, ruleForNewColumns } from '../gradebook/new-columns';
import { GradebookError, holdsGrades, isOwnGrade, namedColumn } from '../gradebook/target';
import { phraseOf, targetIn, type SheetChoices, type Target } from '../gradebook/target';
import { own } from '../table/cell';
import type { ClassTable } from '../table/table';

/** Stands for the total where a lesson's id would. No id has brackets. */
export const TOTAL = '(total)';

/** The teacher's answer to where one lesson's scores, or the totals, go. */
export interface Place extends Pick<SheetChoices, 'column' | 'outOf'> {
  /** In place of a `column`. */
  instead?: 'add' | 'leave-out';
}

/** Here `column` is the total's, and `outOf` is for each column that has no maximum of its own. */
export interface TableChoices extends SheetChoices {
  /** Unset follows the sheet. A sheet with one grade takes the total, or else `{ lesson }`. */
  fill?: 'lessons' | 'total' | { lesson: string };
  /** By lesson, or by `TOTAL`. */
  places?: Record<string, Place>;
  /** False leaves the worksheet's comment column as it is. */
  comments?: boolean;
}

/** Where one lesson's scores, or the totals, go. */
export interface Placement {
  /** A lesson's id, or `TOTAL`. */
  key: string;
  title: string;
  /** The header. Null if it is left out, or not known yet. */
  column: string | null;
  isNew: boolean;
  outOf: number | null;
  /** The teacher answers it in `places`, under `key`. */
  question?: { asks: 'column' | 'outOf'; text: string };
}

export interface Plan {
  fill: NonNullable<TableChoices['fill']>;
  /** `target` is set for a column that the sheet has. */
  placements: (Placement & { target?: Target })[];
}

interface Grade {
  key: string;
  title: string;
  /** What its column may be called. */
  names: string[];
  /** Zeros in a new column would lower totals in the LMS, so what does not count gets none unasked. */
  counts: boolean;
}

function lessonGrades({ columns }: ClassTable): Grade[] {
  return columns.map(({ lesson, title, weight }) => ({
    key: lesson,
    title,
    names: [lesson, title],
    counts: weight > 0,
  }));
}

/** An earlier `NAME total` may be of other lessons, so that is not among its names. */
function totalGrade({ title, columns }: ClassTable): Grade {
  const [unit, otherUnit] = new Set(columns.map((column) => column.unit ?? ''));
  const name = (otherUnit === undefined && unit) || title || "Dory's Maze";
  return { key: TOTAL, title: `${name} total`, names: [name], counts: true };
}

/** Moodle's gradebook export writes `Assignment: Title (Real)`. */
const isCalled = ({ names }: Grade, { title }: SheetColumn): boolean =>
  [title, title.replace(/^Assignment: | \(Real\)$/g, '')].some((text) =>
    names.map(phraseOf).includes(phraseOf(text)),
  );

const mentions = ({ names }: Grade, { title }: SheetColumn): boolean =>
  names.some((name) => phraseOf(title).includes(phraseOf(name)));

function fillOf(table: ClassTable, book: Gradebook, choices: TableChoices): Plan['fill'] {
  const asked = choices.fill === 'lessons' && book.platform === 'moodle' ? undefined : choices.fill;
  if (asked) return asked;
  if (choices.column || book.platform === 'moodle') return 'total';
  const total = totalGrade(table);
  const has = (grade: Grade): boolean =>
    book.columns.some(
      (column) => isCalled(grade, column) || (mentions(grade, column) && !mentions(total, column)),
    );
  if (lessonGrades(table).some(has)) return 'lessons';
  const isForOne = book.columns.some((each) => mentions(total, each) || isOwnGrade(book, each));
  return isForOne ? 'total' : 'lessons';
}

function ask(problem: string): never {
  throw new GradebookError(problem, 'column');
}

/** Null where the sheet has nothing like it. A column that only looks right must hold no grades. */
function columnFor(
  grade: Grade,
  rivals: Grade[],
  book: Gradebook,
  isAlone: boolean,
): SheetColumn | null {
  const unclear = `It is not clear which column of the gradebook is for "${grade.title}".`;
  const called = book.columns.filter((column) => isCalled(grade, column));
  if (called.length > 0) return called.length === 1 ? called[0]! : ask(unclear);
  const free = book.columns.filter((column) => !rivals.some((rival) => isCalled(rival, column)));
  const [alike, other] = free.filter((column) => mentions(grade, column));
  if (!alike) {
    const [only, second] = free.filter((column) => isOwnGrade(book, column));
    if (isAlone && only && !second) return only;
    // The work came from an assignment, which most likely has its column under another name.
    return isAlone && free.length > 0 ? ask(unclear) : null;
  }
  if (!grade.counts && !isAlone) return null;
  const isDoubtful = other || holdsGrades(book, alike) || rivals.some((it) => mentions(it, alike));
  return isDoubtful ? ask(unclear) : alike;
}

function newPlacement(
  book: Gradebook,
  { title }: Grade,
  given = 100,
): Pick<Placement, 'column' | 'outOf'> {
  const rule =
    ruleForNewColumns(book) ??
    ask(`The gradebook has no column for "${title}", and cannot take a new one.`);
  const outOf = rule.outOf ?? given;
  const column = newHeaderOf(rule, { title, outOf });
  if (book.header.cells.includes(column)) {
    ask(
      `The gradebook already has a column "${column}". Choose it if it is offered, or else export the gradebook again.`,
    );
  }
  return { column, outOf };
}

/** Decides what the sheet and the teacher's choices make certain, and asks about the rest. */
export function planPlacements(table: ClassTable, book: Gradebook, choices: TableChoices): Plan {
  const fill = fillOf(table, book, choices);
  const lessons = lessonGrades(table);
  const grades =
    fill === 'total'
      ? [totalGrade(table)]
      : lessons.filter(({ key }) => fill === 'lessons' || key === fill.lesson);
  const isAlone = fill !== 'lessons';
  const taken = new Map<string, string>();

  const placements = grades.map((grade): Plan['placements'][number] => {
    const { key, title } = grade;
    const placement: Placement = { key, title, column: null, isNew: false, outOf: null };
    const place = own(choices.places, key) ?? {};
    const name = place.column ?? (isAlone ? choices.column : undefined);
    if (place.instead === 'leave-out') return placement;
    try {
      const rivals = lessons.filter((other) => other.key !== key);
      const found = place.instead
        ? null
        : name
          ? namedColumn(book, name)
          : columnFor(grade, rivals, book, isAlone);
      if (!found && !grade.counts && !isAlone && !place.instead) return placement;
      const added = found ? null : newPlacement(book, grade, place.outOf ?? choices.outOf);
      const header = found?.header ?? added!.column!;
      if (taken.has(header)) ask(`"${taken.get(header)}" and "${title}" cannot share a column.`);
      taken.set(header, title);
      if (!found) return { ...placement, ...added, isNew: true };
      placement.column = header;
      const shared = isAlone || found.maximum === null ? choices.outOf : undefined;
      const target = targetIn(book, found, place.outOf ?? shared);
      return { ...placement, outOf: target.outOf, target };
    } catch (error) {
      if (!(error instanceof GradebookError) || !error.asks) throw error;
      return { ...placement, question: { asks: error.asks, text: error.message } };
    }
  });
  return { fill, placements };
}
