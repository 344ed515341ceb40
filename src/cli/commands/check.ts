import { basename } from 'node:path';
import { checkLesson } from '../../course/check';
import { endPicturesOf, picturesAsText } from '../../course/end-pictures';
import { describeFailure } from '../../course/mistake-words';
import { BrokenTeacherCode } from '../../course/teacher-code';
import { TooSlow, type Verdict } from '../../course/verdict';
import { isCodeFile, languageOf } from '../../languages';
import { repeats } from '../../program/problem';
import { openCourse } from '../course-folder';
import { readText } from '../files';
import { readProgram } from '../program-files';
import { EXIT, plain, printJson, printProblem, printResult, type CommonOptions } from '../report';
import { withTools } from '../tools';

const LABELS = { passed: 'ok     ', failed: 'FAILED ', waiting: 'waiting' };

function printVerdict({ passed, score, failure, lines, warnings }: Verdict): void {
  const fault = failure && 'problem' in failure.mistake && failure.mistake.problem;
  for (const warning of warnings)
    if (!fault || !repeats(warning, fault)) printProblem('warning', warning);
  for (const { name, points, status } of lines) {
    const cost = status !== 'passed' && points > 0 ? ` (-${points})` : '';
    console.log(plain(`${LABELS[status]} ${name}${cost}`));
  }
  if (failure) {
    const { replay, call, maze } = failure;
    const pictures = replay && !call ? `\n${picturesAsText(maze, endPicturesOf(failure))}\n` : '';
    console.log(plain(`\n${describeFailure(failure)}\n${pictures}`));
  }
  console.log(`${passed ? 'Passed' : 'Not passed'}. Score: ${score} out of 100.`);
}

export default async function check(
  name: string,
  file: string,
  options: CommonOptions,
): Promise<number> {
  const course = await openCourse(options.course);
  const language = isCodeFile(file) ? languageOf(file).id : undefined;
  const verdict = await withTools(async (tools) => {
    const lesson = await course.compile(name, tools, 'learners', language);
    const entry = basename(file);
    const answer =
      lesson.task.kind === 'program'
        ? await readProgram(file)
        : { entry, files: { [entry]: readText(file) } };
    return checkLesson(lesson, answer, tools).catch((error: unknown) => {
      if (error instanceof TooSlow || error instanceof BrokenTeacherCode) return error;
      throw error;
    });
  }, language && file);
  if (verdict instanceof Error) {
    const { message } = verdict;
    printResult(options, { passed: null, score: null, failure: { maze: null, message } }, message);
    return EXIT.failed;
  }
  const { passed, score, failure } = verdict;
  if (!options.json) printVerdict(verdict);
  else
    printJson({
      passed,
      score,
      failure: failure && {
        maze: failure.call ? null : failure.maze,
        message: describeFailure(failure),
      },
    });
  return passed ? EXIT.success : EXIT.failed;
}
