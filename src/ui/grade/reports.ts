import type { CourseJob } from '../../grading/judge-class';
import { lessonToGrade } from '../../grading/lesson-to-grade';
import { PUBLIC_SEED_NOTE } from '../../grading/outputs';
import { rankingCsv, rankingOf } from '../../grading/ranking';
import { reportOf } from '../../grading/report/report';
import { tableReport } from '../../grading/report/table-report';
import { information, type Row } from '../../grading/submission';
import { cellOf, gradedIn, lookAlikesIn, notesOf, type ClassTable } from '../../grading/table';

/** For all the lessons at once, as the command writes it. */
export async function classReport(table: ClassTable, job: CourseJob): Promise<string> {
  const lessons = table.columns.map(({ lesson }) => lesson);
  return tableReport(table, notesOf(table), await lookAlikesIn(table, lessons, job));
}

export interface LessonReport {
  html: string;
  /** Null where the lesson has nothing to win. */
  ranking: Uint8Array | null;
}

/** It compares the programs, which takes a moment. Its scores have the teacher's marks. */
export async function reportOn(
  table: ClassTable,
  id: string,
  job: CourseJob,
): Promise<LessonReport> {
  const students = gradedIn(table, id);
  const entry = students.find(({ source }) => source)?.source!.entry;
  const [lesson, [similarity = null]] = await Promise.all([
    job.withTools((tools) => lessonToGrade(job.course, id).compile(tools, entry)),
    lookAlikesIn(table, [id], job),
  ]);
  const rows = table.students.map((student): Row => {
    const { status, score, late, note, attempt } = cellOf(table, student, id);
    return {
      ...{ student: student.name, id: student.id, late, score, work: null },
      status: status === 'waiting' ? 'needs-review' : status,
      note: [note, attempt?.judged?.judgement?.failure?.message].filter(Boolean).join(' '),
    };
  });
  const notes = [
    ...notesOf(table).filter(({ lesson = id }) => lesson === id),
    ...(job.course.hasSecretSeedFor(id) ? [] : [information(PUBLIC_SEED_NOTE)]),
  ];
  const ranked = rankingOf(students);
  return {
    html: reportOf({ lesson, students, similarity }, notes, rows),
    ranking: ranked.length > 0 ? rankingCsv(ranked) : null,
  };
}
