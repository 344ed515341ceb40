import { strToU8 } from 'fflate';
import { slugOf } from '../course/course-source';
import type { LessonSummary } from '../course/lesson';
import { plural } from '../program/problem';
import { feedbackFor } from './feedback';
import type { GradedClass } from './grade-class';
import { fillGradebook } from './gradebook/fill';
import { gradesCsv } from './gradebook/grades-csv';
import { linesOf } from './judgement';
import { rankingCsv, rankingOf } from './ranking';
import { reportOf } from './report/report';
import type { Grade } from './submission';

export const PUBLIC_SEED_NOTE =
  'This course has only a public seed, so learners can see every generated maze. A course of your own gets a secret one.';

export interface Gradebook {
  sheet: Uint8Array;
  column?: string;
}

export interface Outputs {
  /** Those who handed in, and then those on the gradebook who did not. */
  grades: Grade[];
  /** What the teacher should know before posting the grades. */
  notes: string[];
  /** By path. */
  files: Map<string, Uint8Array>;
}

export function fillFor(
  { id, title }: LessonSummary,
  { sheet, column }: Gradebook,
  grades: Grade[],
): ReturnType<typeof fillGradebook> {
  return fillGradebook(sheet, grades, { column, lessonId: id, lessonTitle: title });
}

const names = (grades: Grade[]): string =>
  grades.map(({ student, id }) => (id ? `${student} (${id})` : student)).join(', ');

export function outputsOf(
  graded: GradedClass,
  earlierNotes: string[],
  gradebook?: Gradebook,
): Outputs {
  const { lesson, students } = graded;
  const files = new Map<string, Uint8Array>();
  const notes = [...earlierNotes];
  const flagged = students.filter(({ status }) => status === 'needs-review');
  if (flagged.length > 0)
    notes.push(`Look at these yourself, since the grader had to stop them: ${names(flagged)}.`);

  const filled = gradebook && fillFor(lesson, gradebook, students);
  if (filled) {
    files.set('gradebook.csv', filled.sheet);
    notes.push(`The gradebook's column "${filled.column}" is filled in.`, ...filled.notes);
    if (filled.unmatched.length > 0)
      notes.push(`Not found in the gradebook: ${names(filled.unmatched)}.`);
    if (filled.missing.length > 0)
      notes.push(
        `${plural(filled.missing.length, 'student')} handed in nothing, and got 0: ${names(filled.missing)}.`,
      );
  }
  const missing = filled?.missing ?? [];

  const lines = linesOf(lesson);
  const rows = students.map((student) => ({
    ...student,
    lost: lines.map((_, index) => {
      const line = student.judgement?.lines[index];
      return !line || line.status === 'waiting' ? null : line.status === 'failed' ? line.points : 0;
    }),
    note: student.note || (student.judgement?.failure?.message ?? ''),
  }));
  const absent = missing.map((grade) => ({ ...grade, lost: lines.map(() => null), note: '' }));
  files.set(
    'grades.csv',
    gradesCsv(
      lines.map(({ name }) => name),
      [...rows, ...absent],
    ),
  );
  const ranking = rankingOf(students);
  if (ranking.length > 0) files.set('ranking.csv', rankingCsv(ranking));
  files.set(
    'report.html',
    strToU8(
      reportOf(
        graded,
        notes.map((text) => ({ text, needsAction: true })),
        [...rows, ...absent].map((row, index) => ({
          ...row,
          work: index < rows.length ? index : null,
        })),
      ),
    ),
  );

  for (const student of students) {
    const stem = `feedback/${[student.student, student.id].flatMap((part) => (part ? slugOf(part) : [])).join('-')}`;
    let path = `${stem}.txt`;
    for (let number = 2; files.has(path); number++) path = `${stem}-${number}.txt`;
    files.set(path, strToU8(feedbackFor(lesson, student)));
  }
  const grades = [...students, ...missing].map(({ student, id, late, score, status }) => ({
    student,
    id,
    late,
    score,
    status,
  }));
  return { grades, notes, files };
}
