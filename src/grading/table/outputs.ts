// What the command writes and prints for a table.
import { strToU8 } from 'fflate';
import { languageOf } from '../../languages';
import { commonest } from '../../maze/tally';
import { isCode } from '../download/file-names';
import { kindOfCell } from '../gradebook/cell-kinds';
import { readGradebook } from '../gradebook/gradebook';
import { cellOf as sheetCellOf } from '../gradebook/layouts';
import { hasSubmitted } from '../gradebook/roster';
import type { CourseJob } from '../judge-class';
import { notesOnLateness } from '../lateness';
import { PUBLIC_SEED_NOTE } from '../outputs';
import { rankingCsv, rankingOf } from '../ranking';
import { tableReport } from '../report/table-report';
import { feedbackFiles, feedbackFormOf, feedbackZip, tableCsv } from '../returns';
import type { FilledFromTable } from '../returns';
import { rosterOf } from '../returns/table-roster';
import { information, type Row, type Status, type TeacherNote } from '../submission';
import { cellOf, gradedIn, totalOf } from './cell';
import { lessonIdsOf } from './columns';
import { notesOf } from './notes';
import { lookAlikesIn } from './regrade';
import type { ClassTable, Student } from './table';
import { packTable, TABLE_ENDING } from './table-file';

export const TABLE_FILE = `class${TABLE_ENDING}`;

/** `score` is the total. */
export interface TableRow extends Pick<Row, 'student' | 'id' | 'late' | 'score' | 'status'> {
  /** That of most of their programs. Set only where the class has handed in more than one. */
  language?: string;
  lessons: Record<string, number | null>;
}

function rowOf(table: ClassTable, student: Student): TableRow {
  const cells = table.columns.map((it) => ({ ...it, ...cellOf(table, student, it.lesson) }));
  const counted = cells.some(({ weight }) => weight > 0)
    ? cells.filter((it) => it.weight > 0)
    : cells;
  const [status, other] = new Set(counted.map((it) => it.status));
  const isOpen = counted.some(({ score }) => score === null);
  const entries = cells
    .flatMap(({ attempt }) => attempt?.judged?.source?.entry ?? [])
    .filter(isCode);
  return {
    student: student.name,
    id: student.id,
    late: cells.some(({ late }) => late),
    score: totalOf(table, student),
    status: (other || status === 'waiting'
      ? isOpen
        ? 'needs-review'
        : 'failed'
      : status) as Status,
    language: entries.length > 0 ? commonest(entries.map(languageOf)).id : undefined,
    lessons: Object.fromEntries(cells.map(({ lesson, score }) => [lesson, score])),
  };
}

/** As the gradebook names them, and then those on it who have no work. */
function onRoster(
  rows: TableRow[],
  { table, placements }: FilledFromTable,
  sheet: Uint8Array,
): TableRow[] {
  const book = readGradebook(
    sheet,
    table.students.map(({ name }) => name),
  );
  const { submissions, owners, isComplete } = rosterOf(table, book);
  const allAre = (score: number | null): Pick<TableRow, 'score' | 'lessons'> => ({
    score,
    lessons: Object.fromEntries(table.columns.map(({ lesson }) => [lesson, score])),
  });
  const handedIn = rows.map((row, at): TableRow => {
    const { student, id, review } = submissions[at]!;
    const named = owners[at]!.length > 0 ? { ...row, student, id } : row;
    return review ? { ...named, ...allAre(null), status: 'needs-review' } : named;
  });
  const filled = book.columns.filter(({ header }) => placements.some((it) => it.column === header));
  const placed = new Set(owners.flat());
  const absent = book.people.flatMap((person): TableRow[] => {
    const kinds = filled.map(({ index }) => kindOfCell(sheetCellOf(person.row, index)));
    if (placed.has(person) || person.isPreview || kinds.includes('excuse')) return [];
    const isMissing = isComplete && !hasSubmitted(person) && !kinds.includes('awaiting');
    const scores = allAre(isMissing && !kinds.includes('grade') ? 0 : null);
    const status = isMissing ? 'missing' : 'unmatched';
    return [{ student: person.shownAs, id: person.id, late: false, status, ...scores }];
  });
  return [...handedIn, ...absent];
}

export interface TableResults {
  rows: TableRow[];
  /** Those that need action come first. */
  notes: TeacherNote[];
  /** By path. */
  files: Map<string, Uint8Array>;
}

export async function resultsOfTable(
  graded: ClassTable,
  job: CourseJob,
  gradebook?: { sheet: Uint8Array; filled: FilledFromTable },
): Promise<TableResults> {
  const { course } = job;
  const table = gradebook?.filled.table ?? graded;
  const lessons = table.columns.map(({ lesson }) => lesson);
  const files = new Map([['grades.csv', tableCsv(table)]]);
  if (gradebook?.filled.sheet) files.set('gradebook.csv', gradebook.filled.sheet);
  for (const [name, text] of feedbackFiles(table)) files.set(`feedback/${name}`, text);
  const form = feedbackFormOf(table);
  const feedback = form === 'plain' ? null : feedbackZip(table, form);
  if (feedback) files.set(`feedback-${form}.zip`, feedback.zip);
  for (const lesson of lessons) {
    const ranking = rankingOf(gradedIn(table, lesson));
    if (ranking.length > 0) files.set(`ranking-${lesson}.csv`, rankingCsv(ranking));
  }
  files.set(TABLE_FILE, packTable(table, course));

  const all = table.students.map((student) => rowOf(table, student));
  const isMixed = new Set(all.flatMap(({ language }) => language ?? [])).size > 1;
  const rows = isMixed ? all : all.map((row) => ({ ...row, language: undefined }));
  const lateness = table.students.map(({ platform }, at) => ({ platform, late: rows[at]!.late }));
  const ids = lessonIdsOf(course);
  const open = table.columns.filter(
    (it) => ids.includes(it.lesson) && !course.hasSecretSeedFor(it.lesson),
  );
  const which =
    open.length < lessons.length ? open.map(({ title }) => title).join('; ') : 'Every lesson';
  const notes = [
    ...notesOf(table),
    ...(gradebook?.filled.notes ?? notesOnLateness(lateness, table, false)),
    ...(feedback?.notes ?? []).map((it) => ({ ...it, text: `feedback-${form}.zip: ${it.text}` })),
    ...(open.length > 0 ? [information(`${which}: ${PUBLIC_SEED_NOTE}`)] : []),
  ].sort((a, b) => Number(b.needsAction) - Number(a.needsAction));
  const similarities = await lookAlikesIn(table, lessons, job);
  files.set('report.html', strToU8(tableReport(table, notes, similarities)));
  return {
    files,
    notes,
    rows: gradebook ? onRoster(rows, gradebook.filled, gradebook.sheet) : rows,
  };
}
