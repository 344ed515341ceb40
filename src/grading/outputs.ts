import { strToU8 } from 'fflate';
import { slugOf } from '../course/course-file';
import { feedbackFor } from './feedback';
import type { GradedClass } from './grade-class';
import { gradesCsv } from './gradebook/grades-csv';
import { linesOf } from './judgement';
import { rankingCsv, rankingOf } from './ranking';
import { reportOf } from './report/report';
import type { Row, TeacherNote } from './submission';

export const PUBLIC_SEED_NOTE =
  'This lesson has only a public seed, so learners can see every generated maze. A lesson of your own, in your own course, gets a secret one.';

function gradesFile({ lesson, students }: GradedClass, rows: Row[]): Uint8Array {
  const withLosses = rows.map((row) => {
    const lines = row.work === null ? [] : (students[row.work]!.judgement?.lines ?? []);
    const lost = lines.map(({ status, points }) =>
      status === 'waiting' ? null : status === 'failed' ? points : 0,
    );
    return { ...row, lost };
  });
  const names = linesOf(lesson).map(({ name }) => name);
  return gradesCsv(names, withLosses);
}

/** By path. */
export function filesOf(
  graded: GradedClass,
  rows: Row[],
  notes: TeacherNote[],
  gradebook?: Uint8Array,
): Map<string, Uint8Array> {
  const { lesson, students } = graded;
  const files = new Map<string, Uint8Array>();
  if (gradebook) files.set('gradebook.csv', gradebook);
  files.set('grades.csv', gradesFile(graded, rows));
  const ranking = rankingOf(students);
  if (ranking.length > 0) files.set('ranking.csv', rankingCsv(ranking));
  files.set('report.html', strToU8(reportOf(graded, notes, rows)));

  for (const student of students) {
    const parts = [student.student.replace(` (${student.id})`, ''), student.id];
    const stem = `feedback/${parts.flatMap((part) => (part ? slugOf(part) : [])).join('-')}`;
    let path = `${stem}.txt`;
    for (let number = 2; files.has(path); number++) path = `${stem}-${number}.txt`;
    files.set(path, strToU8(feedbackFor(lesson, student)));
  }
  return files;
}
