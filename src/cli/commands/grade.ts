import { join } from 'node:path';
import type { LatePolicy } from '../../grading/grade-class';
import { GradebookError, gradeDownload } from '../../grading/grade-download';
import { InputError } from '../../maze/input-error';
import { plural } from '../../program/problem';
import { readClassAt } from '../class-folder';
import { openCourse } from '../course-folder';
import { readBytes } from '../files';
import { THREADS } from '../graders';
import { courseInputs } from '../output/inputs';
import { gradingFilesIn } from '../output/unrecorded-grades';
import { folderWriter } from '../output/writer';
import { EXIT, plain, printJson, type CommonOptions } from '../report';
import { withTools } from '../tools';

export interface GradeOptions extends CommonOptions, LatePolicy {
  out: string;
  gradebook?: string;
  column?: string;
}

const BAR_WIDTH = 30;

function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '.');
  process.stderr.write(
    `\r[${bar}] ${done} of ${total} (Ctrl+C cancels)${done === total ? '\n' : ''}`,
  );
}

export async function gradeCommand(
  name: string,
  input: string,
  options: GradeOptions,
): Promise<number> {
  const { out, column, json } = options;
  const write = folderWriter(out, {
    command: 'grade',
    inputs: [input, options.gradebook, ...courseInputs(options.course)],
    expected: [
      'grades.csv',
      'report.html',
      'feedback/',
      ...(options.gradebook ? ['gradebook.csv'] : []),
    ],
    recognise: gradingFilesIn,
  });
  const { graded, outputs } = await gradeDownload({
    ...options,
    ...THREADS,
    course: await openCourse(options.course),
    lesson: name,
    gradebook:
      options.gradebook === undefined ? undefined : { sheet: readBytes(options.gradebook), column },
    readClass: (answer, lessonId) => readClassAt(input, answer, lessonId),
    withTools,
    onProgress: showProgress,
  }).catch((error: unknown) => {
    if (!(error instanceof GradebookError)) throw error;
    const option = /column/i.test(error.message) ? ' (--column names one.)' : '';
    throw new InputError(`${options.gradebook}: ${error.message}${option}`);
  });
  const kept = write(outputs.files);

  for (const note of [...outputs.notes, ...kept]) console.error(plain(note));
  if (json) printJson(outputs.grades);
  else
    console.log(
      plain(
        `Graded ${plural(graded.students.length, 'submission')}. Start with ${join(out, 'report.html')}`,
      ),
    );
  return EXIT.success;
}
