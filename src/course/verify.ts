import type { Source } from '../program/program';
import { checkLesson } from './check';
import { compileLesson, UnsoundLesson } from './compile-lesson';
import { ANSWERS, type Lesson } from './lesson';
import type { Files, LessonSource, Sample } from './lesson-source';
import { describeFailure } from './mistake-words';
import type { Grading } from './test-mazes';
import type { Tools, Verdict } from './verdict';

function sourceOf(lesson: Lesson, files: Files): Source {
  return { entry: ANSWERS[lesson.task.kind].mainFile, files };
}

function faultsOfRightAnswer(name: string, { failure, warnings }: Verdict): string[] {
  return [
    ...(failure ? [`${name} does not pass. ${describeFailure(failure)}`] : []),
    ...warnings.map(({ line, message }) => `${name} draws a warning on line ${line}: ${message}`),
  ];
}

function faultsOfMistake({ path, expect, score }: Sample, verdict: Verdict): string[] {
  if (verdict.passed) return [`${path} passes, but it is meant to be wrong.`];
  if (expect.length === 0) return [`${path} needs a line "// expect: the message it must get".`];
  const warnings = verdict.warnings.map(({ message }) => message);
  const said = [describeFailure(verdict.failure!), ...warnings].join(' ');
  const faults = expect
    .filter((words) => !said.includes(words))
    .map((words) => `${path} should be told "${words}", but is told: ${said}`);
  if (score !== null && score !== verdict.score) {
    faults.push(`${path} should score ${score}, but scores ${verdict.score}.`);
  }
  return faults;
}

/** Everything that is wrong with a lesson, private mazes included. Empty if it is sound. */
export async function verifyLesson(
  source: LessonSource,
  tools: Tools,
  grading: Grading = { gradingSeed: null },
): Promise<string[]> {
  let lesson: Lesson;
  try {
    lesson = await compileLesson(source, tools, grading);
  } catch (error) {
    if (error instanceof UnsoundLesson) return [error.message.slice(`${source.folder}: `.length)];
    throw error;
  }
  const check = (files: Files): Promise<Verdict> =>
    checkLesson(lesson, sourceOf(lesson, files), tools);

  const faults = faultsOfRightAnswer('The solution', await check(source.solution));
  if ((await check(source.starter)).passed) faults.push('The starter passes as it is.');
  if (lesson.task.kind === 'program') {
    const starter = await tools.compile(sourceOf(lesson, source.starter), {
      abilities: lesson.abilities,
    });
    if (starter.kind === 'problem') {
      faults.push(
        `The starter does not compile. Line ${starter.problem.line}: ${starter.problem.message}`,
      );
    }
  }
  for (const { path, files } of source.answers)
    faults.push(...faultsOfRightAnswer(path, await check(files)));
  for (const mistake of source.mistakes)
    faults.push(...faultsOfMistake(mistake, await check(mistake.files)));
  return faults;
}
