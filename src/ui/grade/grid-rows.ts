// What the table shows, worked out without a screen.
import { cellOf, totalOf } from '../../grading/table';
import type { Cell, ClassTable, Column, Student } from '../../grading/table';

export const LOOKS = {
  passed: { symbol: '✓', words: 'passed' },
  failed: { symbol: '✗', words: 'stuck' },
  open: { symbol: '?', words: 'needs you' },
  unmarked: { symbol: '✎', words: 'to mark by hand' },
  missing: { symbol: '·', words: 'not begun' },
} as const;
export type Look = keyof typeof LOOKS;

const STATUS_WORDS: Record<Cell['status'], string> = {
  passed: 'passed',
  failed: 'not passed',
  'compile-error': 'does not compile',
  empty: 'nothing to run',
  'wrong-file': 'wrong file',
  'too-large': 'too large',
  'needs-review': 'needs review',
  missing: 'not begun',
  unmatched: 'no work matched',
  waiting: 'not run yet',
};

export function lookOf({ status, score, earned, isChanged, hasNewerWork }: Cell): Look {
  if (hasNewerWork) return 'open';
  if (score === null) return earned === null ? 'open' : 'unmarked';
  if (status === 'passed' || score === 100) return 'passed';
  return status === 'missing' && !isChanged ? 'missing' : 'failed';
}

/** All that its colour and its symbols say. */
export function cellInWords(cell: Cell): string {
  return [
    cell.score ?? 'no score',
    STATUS_WORDS[cell.status],
    lookOf(cell) === 'unmarked' && LOOKS.unmarked.words,
    cell.late && 'late',
    cell.isChanged && 'changed',
    cell.hasNewerWork && 'has newer work',
    cell.comments.length > 0 && 'has a comment',
  ]
    .filter((part) => part !== false)
    .join(', ');
}

/** A table has room for whole numbers only, and a score that is not full must not look it. */
export function shortScore(score: number): number {
  return score > 99 && score < 100 ? 99 : Math.round(score);
}

export interface GridRow {
  student: Student;
  /** One for each of the table's columns. */
  cells: Cell[];
  total: number | null;
}

const known = new WeakMap<Student, { basis: unknown[]; row: GridRow }>();

/** A student whom an edit left alone keeps the same row, so that it is not drawn again. */
export function rowsOf(table: ClassTable): GridRow[] {
  const basis = [table.columns, table.counts, table.latePenalty, table.due];
  return table.students.map((student) => {
    const before = known.get(student);
    if (before?.basis.every((part, at) => part === basis[at])) return before.row;
    const cells = table.columns.map(({ lesson }) => cellOf(table, student, lesson));
    const row = { student, cells, total: totalOf(table, student) };
    known.set(student, { basis, row });
    return row;
  });
}

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function rowsFitting(rows: GridRow[], filter: string): GridRow[] {
  const words = folded(filter).split(/[\s,]+/);
  return rows.filter(({ student: { name, id } }) =>
    words.every((word) => folded(`${name} ${id ?? ''}`).includes(word)),
  );
}

/** Neighbours that share a unit. */
export function unitSpans(columns: Column[]): { unit: string; span: number }[] {
  const spans: { unit: string; span: number }[] = [];
  for (const { unit = '' } of columns) {
    if (spans.at(-1)?.unit === unit) spans.at(-1)!.span++;
    else spans.push({ unit, span: 1 });
  }
  return spans;
}

/** How many scores that the table had are different now. */
export function scoresChanged(before: ClassTable, after: ClassTable): number {
  const scores = (table: ClassTable): [string, number | null][] =>
    rowsOf(table).flatMap(({ student, cells }) =>
      cells.map(({ score }, at): [string, number | null] => [
        `${student.key}/${table.columns[at]!.lesson}`,
        score,
      ]),
    );
  const old = new Map(scores(before));
  return scores(after).filter(([key, score]) => old.has(key) && old.get(key) !== score).length;
}

type Place = [row: number, column: number];
const PAGE = 10;

/** Where a key takes the focus in a grid whose last cell is `end`. Null if it is not such a key. */
export function placeAfter(
  { key, ctrlKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey'>,
  [row, column]: Place,
  end: Place,
): Place | null {
  const moves: Record<string, Place> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    PageUp: [row - PAGE, column],
    PageDown: [row + PAGE, column],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? end[0] : row, end[1]],
  };
  return (moves[key]?.map((at, axis) => Math.max(0, Math.min(at, end[axis]!))) as Place) ?? null;
}
