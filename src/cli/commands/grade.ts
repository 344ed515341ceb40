import { existsSync, rmSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { compileLesson } from '../../course/compile-lesson';
import { deadlineOf, gradeClass, type LatePolicy } from '../../grading/grade-class';
import { fillFor, outputsOf, PUBLIC_SEED_NOTE, type Gradebook } from '../../grading/outputs';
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
  if (options.due) deadlineOf(options.due);
  const course = openCourse(options.course);
  const source = course.lesson(name);
  const { submissions, notes } = readClassAt(
    input,
    source.rival === null ? 'program' : 'maze',
    source.id,
  );
  if (submissions.length === 0)
    throw new InputError([`There are no submissions in ${input}.`, ...notes].join('\n'));

  const gradebook: Gradebook | undefined =
    options.gradebook === undefined ? undefined : { sheet: readBytes(options.gradebook), column };
  try {
    // A gradebook that cannot be filled is reported now, and not after the wait.
    if (gradebook) fillFor({ ...source.settings, id: source.id }, gradebook, []);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${options.gradebook}: ${error.message}${/column/i.test(error.message) ? ' (--column names one.)' : ''}`,
    );
  }

  const lesson = await withTools((tools) => compileLesson(source, tools, course));
  const graded = await gradeClass(lesson, submissions, {
    ...options,
    ...THREADS,
    onProgress: showProgress,
  });
  const outputs = outputsOf(
    graded,
    course.gradingSeed ? notes : [PUBLIC_SEED_NOTE, ...notes],
    gradebook,
  );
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
        `Graded ${plural(submissions.length, 'submission')}. Start with ${join(out, 'report.html')}`,
      ),
    );
  return EXIT.success;
}
