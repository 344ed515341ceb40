import { join } from 'node:path';
import { judgeDownload, resultsOf } from '../../grading/grade-download';
import { GradebookError } from '../../grading/gradebook/target';
import type { CourseJob } from '../../grading/judge-class';
import type { TeacherNote } from '../../grading/submission';
import { namesOneLesson } from '../../grading/table/columns';
import { TABLE_FILE } from '../../grading/table/outputs';
import { InputError } from '../../maze/input-error';
import { plural } from '../../program/problem';
import { readClassAt } from '../class-folder';
import { courseOf, openCourse } from '../course-folder';
import { readBytes } from '../files';
import { gradeTable, readTable, refuseLosingTable, type TableOptions } from '../grade-table';
import { THREADS } from '../graders';
import { courseInputs } from '../output/inputs';
import { gradingFilesIn } from '../output/unrecorded-grades';
import { folderWriter } from '../output/writer';
import { plain, printResult, type CommonOptions } from '../report';
import { withTools } from '../tools';

interface GradeOptions extends CommonOptions, TableOptions {
  out: string;
  gradebook?: string;
}

interface Outcome {
  rows: object[];
  notes: TeacherNote[];
  files: Map<string, Uint8Array>;
  /** How many handed in. */
  count: number;
}

const FOR_A_TABLE = ['table', 'counts', 'weights', 'for', 'fill', 'place'] as const;
const BAR_WIDTH = 30;
const OPTION_THAT_ANSWERS = { column: ' (--column names one.)', outOf: ' (--out-of gives it.)' };

function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '.');
  process.stderr.write(
    `\r[${bar}] ${done} of ${total} (Ctrl+C cancels)${done === total ? '\n' : ''}`,
  );
}

async function gradeLesson(
  lesson: string,
  input: string,
  job: CourseJob,
  options: GradeOptions & { sheet?: Uint8Array },
): Promise<Outcome> {
  const choices = { ...options, latePenalty: options.latePenalty ?? 0 };
  const judged = await judgeDownload(
    { ...job, lesson, readClass: (wanted) => readClassAt(input, wanted) },
    choices,
  );
  const { graded, rows, notes, files } = resultsOf(judged, choices);
  return {
    ...{ notes, files, count: graded.students.length },
    rows: rows.map(({ student, id, late, score, status, language }) => ({
      ...{ student, id, late, score, status },
      language: language?.id,
    })),
  };
}

export default async function grade(
  names: string,
  input: string,
  options: GradeOptions,
): Promise<void> {
  const { out, gradebook } = options;
  // The table is not named as an input, since the one that dory wrote here is meant to be replaced.
  const write = folderWriter(out, {
    command: 'grade',
    inputs: [input, gradebook, ...courseInputs(options.course)],
    expected: [
      ...['grades.csv', 'report.html', 'feedback/', TABLE_FILE],
      ...(gradebook ? ['gradebook.csv'] : []),
    ],
    recognise: gradingFilesIn,
  });
  const saved = options.table === undefined ? undefined : await readTable(options.table);
  const opened = saved?.table;
  const course =
    saved && options.course === undefined
      ? courseOf(saved.course, saved.table.title)
      : await openCourse(options.course);
  if (opened && options.course !== undefined && course.id !== opened.courseId) {
    throw new InputError(
      `${options.table} is for the course "${opened.courseId}", and ${options.course} is "${course.id}". Leave out --course to use the table's own copy.`,
    );
  }
  const isTable =
    !namesOneLesson(course, names) || FOR_A_TABLE.some((option) => options[option] !== undefined);
  await refuseLosingTable(out, opened);
  const sheet = gradebook === undefined ? undefined : readBytes(gradebook);
  const job: CourseJob = { ...THREADS, course, withTools, onProgress: showProgress };
  const choices = { ...options, sheet, opened };
  const grading: Promise<Outcome> = (isTable ? gradeTable : gradeLesson)(
    names,
    input,
    job,
    choices,
  );
  const { rows, notes, files, count } = await grading.catch((error: unknown) => {
    if (!(error instanceof GradebookError)) throw error;
    const option = error.asks ? OPTION_THAT_ANSWERS[error.asks] : '';
    throw new InputError(`${gradebook}: ${error.message}${option}`);
  });
  const kept = write(files);

  const lines = notes.map(({ text, needsAction }) => (needsAction ? `To do: ${text}` : text));
  for (const line of [...lines, ...kept]) console.error(plain(line));
  const graded = plural(count, isTable ? 'student' : 'submission');
  printResult(options, rows, `Graded ${graded}. Start with ${join(out, 'report.html')}`);
}
