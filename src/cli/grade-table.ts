// The part of `dory grade` that grades several lessons, or adds to a table from an earlier run.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { CourseSource } from '../course/course-source';
import { GradebookError, type SheetChoices } from '../grading/gradebook/target';
import type { CourseJob } from '../grading/judge-class';
import type { LatePolicy } from '../grading/lateness';
import { lessonToGrade } from '../grading/lesson-to-grade';
import { fillFromTable, TOTAL, type FilledFromTable, type Place } from '../grading/returns';
import { addDownload } from '../grading/table/add-download';
import {
  columnOf,
  emptyTable,
  lessonsNamed,
  namesOneLesson,
  withColumns,
} from '../grading/table/columns';
import { withSettings, withWeight } from '../grading/table/edits';
import { resultsOfTable, TABLE_FILE, type TableResults } from '../grading/table/outputs';
import type { ClassTable } from '../grading/table/table';
import { MAX_TABLE_BYTES, unpackTable, type SavedTable } from '../grading/table/table-file';
import { InputError } from '../maze/input-error';
import { entriesAt } from './class-folder';
import { opening } from './disk-errors';

export interface TableOptions extends SheetChoices, Partial<LatePolicy> {
  table?: string;
  counts?: ClassTable['counts'];
  /** Each name is a lesson's or a unit's. */
  weights?: [name: string, weight: number][];
  for?: string;
  fill?: string;
  place?: [lesson: string, column: string][];
}

export async function readTable(path: string): Promise<SavedTable> {
  try {
    if (opening(() => statSync(path)).size > MAX_TABLE_BYTES)
      throw new InputError('A class table can be at most 500 MB.');
    return await unpackTable(opening(() => readFileSync(path)));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

/** A run replaces the one before it, but must not drop the downloads that were merged before that. */
export async function refuseLosingTable(out: string, opened?: ClassTable): Promise<void> {
  const path = join(out, TABLE_FILE);
  const there = existsSync(path) && (await readTable(path).catch(() => null));
  if (!there) return;
  const kept = new Set(opened?.downloads.map(({ addedAt }) => addedAt));
  if (there.table.downloads.slice(0, -1).every(({ addedAt }) => kept.has(addedAt))) return;
  throw new InputError(
    `${path} holds ${there.table.downloads.length} downloads, and would be replaced. Nothing was changed. Add to it with --table, or write somewhere else.`,
  );
}

function tableFor(
  course: CourseSource,
  names: string,
  options: TableOptions,
  opened?: ClassTable,
): ClassTable {
  const named = lessonsNamed(course, names);
  const start = opened ?? emptyTable(course, []);
  const added = named.filter(({ lesson }) => !start.columns.some((it) => it.lesson === lesson));
  const { counts = start.counts, latePenalty = start.latePenalty, due = start.due } = options;
  let table = withSettings(withColumns(start, [...start.columns, ...added]), {
    counts,
    latePenalty,
    due,
  });
  for (const [name, weight] of options.weights ?? []) {
    const weighed = lessonsNamed(course, name).filter((column) => column.weight > 0);
    for (const { lesson } of weighed) table = withWeight(table, lesson, weight);
  }
  return table;
}

function fill(table: ClassTable, sheet: Uint8Array, options: TableOptions): FilledFromTable {
  const known = (lesson: string): string => {
    if (table.columns.some((column) => column.lesson === lesson)) return lesson;
    throw new InputError(`"${lesson}" is not the id of a lesson that is graded here.`);
  };
  const { fill, place = [] } = options;
  const places = place.map(([lesson, column]): [string, Place] => [
    lesson === 'total' ? TOTAL : known(lesson),
    column === 'new'
      ? { instead: 'add' }
      : column === 'none'
        ? { instead: 'leave-out' }
        : { column },
  ]);
  const filled = fillFromTable(table, sheet, {
    ...options,
    fill: !fill
      ? undefined
      : fill === 'lessons' || fill === 'total'
        ? fill
        : { lesson: known(fill) },
    places: Object.fromEntries(places),
  });
  const questions = filled.placements.flatMap(({ key, question }) => {
    const name = key === TOTAL ? 'total' : key;
    const option =
      question?.asks === 'outOf'
        ? '--out-of gives it.'
        : `--place "${name}=COLUMN" names one. In place of a column, write new or none.`;
    return question ? `${question.text} (${option})` : [];
  });
  if (questions.length > 0) throw new GradebookError(questions.join('\n'));
  return filled;
}

export async function gradeTable(
  names: string,
  input: string,
  job: CourseJob,
  options: TableOptions & { sheet?: Uint8Array; opened?: ClassTable },
): Promise<TableResults & { count: number }> {
  const { sheet, opened } = options;
  const before = tableFor(job.course, names, options, opened);
  // Wrong choices are refused before the wait.
  if (options.for) columnOf(before, lessonToGrade(job.course, options.for).id);
  if (sheet) fill(before, sheet, options);
  const forLesson = options.for ?? (namesOneLesson(job.course, names) ? names : undefined);
  const table = await addDownload(before, await entriesAt(input), job, {
    name: basename(input),
    forLesson,
  });
  const results = await resultsOfTable(
    table,
    job,
    sheet && { sheet, filled: fill(table, sheet, options) },
  );
  const isWaiting = table.students.some(({ unplaced }) =>
    unplaced?.some(({ work }) => 'files' in work),
  );
  if (isWaiting) {
    const text = `To say which lesson such a program is for, add --for LESSON, or open ${TABLE_FILE} on the Grade page.`;
    const notes = results.notes;
    notes.splice(notes.filter(({ needsAction }) => needsAction).length, 0, {
      text,
      needsAction: true,
    });
  }
  return { ...results, count: table.students.length };
}
