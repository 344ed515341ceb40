import { join } from 'node:path';
import {
  judgeDownload,
  resultsOf,
  type GradingChoices,
  type GradingJob,
} from '../../grading/grade-download';
import { GradebookError } from '../../grading/gradebook/target';
import { InputError } from '../../maze/input-error';
import { plural } from '../../program/problem';
import { readClassAt } from '../class-folder';
import { openCourse } from '../course-folder';
import { readBytes } from '../files';
import { THREADS } from '../graders';
import { courseInputs } from '../output/inputs';
import { gradingFilesIn } from '../output/unrecorded-grades';
import { folderWriter } from '../output/writer';
import { plain, printResult, type CommonOptions } from '../report';
import { withTools } from '../tools';

interface GradeOptions extends CommonOptions, Omit<GradingChoices, 'sheet'> {
  out: string;
  gradebook?: string;
}

const BAR_WIDTH = 30;
const OPTION_THAT_ANSWERS = { column: ' (--column names one.)', outOf: ' (--out-of gives it.)' };

function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '.');
  process.stderr.write(
    `\r[${bar}] ${done} of ${total} (Ctrl+C cancels)${done === total ? '\n' : ''}`,
  );
}

export default async function grade(
  name: string,
  input: string,
  options: GradeOptions,
): Promise<void> {
  const { out, gradebook } = options;
  const write = folderWriter(out, {
    command: 'grade',
    inputs: [input, gradebook, ...courseInputs(options.course)],
    expected: ['grades.csv', 'report.html', 'feedback/', ...(gradebook ? ['gradebook.csv'] : [])],
    recognise: gradingFilesIn,
  });
  const choices = { ...options, sheet: gradebook === undefined ? undefined : readBytes(gradebook) };
  const job: GradingJob = {
    ...THREADS,
    course: await openCourse(options.course),
    lesson: name,
    readClass: (wanted) => readClassAt(input, wanted),
    withTools,
    onProgress: showProgress,
  };
  const judged = await judgeDownload(job, choices).catch((error: unknown) => {
    if (!(error instanceof GradebookError)) throw error;
    const option = error.asks ? OPTION_THAT_ANSWERS[error.asks] : '';
    throw new InputError(`${gradebook}: ${error.message}${option}`);
  });
  const { graded, rows, notes, files } = resultsOf(judged, choices);
  const kept = write(files);

  const lines = notes.map(({ text, needsAction }) => (needsAction ? `To do: ${text}` : text));
  for (const line of [...lines, ...kept]) console.error(plain(line));
  printResult(
    options,
    rows.map(({ student, id, late, score, status, language }) => ({
      student,
      id,
      late,
      score,
      status,
      language: language?.id,
    })),
    `Graded ${plural(graded.students.length, 'submission')}. Start with ${join(out, 'report.html')}`,
  );
}
