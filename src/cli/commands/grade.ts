import { existsSync, rmSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { LatePolicy } from '../../grading/grade-class';
import { GradebookError, gradeDownload } from '../../grading/grade-download';
import { InputError } from '../../maze/input-error';
import { plural } from '../../program/problem';
import { readClassAt } from '../class-folder';
import { openCourse } from '../course-folder';
import { readBytes } from '../files';
import { THREADS } from '../graders';
import { EXIT, plain, printJson, type CommonOptions } from '../report';
import { writeFiles } from '../site-files';
import { withTools } from '../tools';

export interface GradeOptions extends CommonOptions, LatePolicy {
  out: string;
  gradebook?: string;
  column?: string;
}

const BAR_WIDTH = 30;

function refuseToWriteOverInput(input: string, { out, gradebook }: GradeOptions): void {
  const isWithin = (inner: string, outer: string): boolean =>
    join(resolve(inner), sep).startsWith(join(resolve(outer), sep));
  const written = ['grades.csv', 'gradebook.csv', 'ranking.csv', 'report.html', 'feedback'].map(
    (name) => join(out, name),
  );
  const clash = [input, gradebook].find(
    (path) => path && (isWithin(out, path) || written.some((each) => isWithin(path, each))),
  );
  if (clash)
    throw new InputError(`Writing to ${out} would change ${clash}. Give --out another folder.`);
}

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
  refuseToWriteOverInput(input, options);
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
  // What an earlier grading left must not be taken for today's.
  if (existsSync(join(out, 'grades.csv')) && existsSync(join(out, 'report.html'))) {
    for (const old of ['feedback', 'gradebook.csv', 'ranking.csv'])
      rmSync(join(out, old), { recursive: true, force: true });
  }
  writeFiles(out, outputs.files);

  for (const note of outputs.notes) console.error(plain(note));
  if (json) printJson(outputs.grades);
  else
    console.log(
      plain(
        `Graded ${plural(graded.students.length, 'submission')}. Start with ${join(out, 'report.html')}`,
      ),
    );
  return EXIT.success;
}
