import { languageOf } from '../languages';
import { InputError } from '../maze/input-error';
import { readMaze, writeMaze } from '../maze/maze-text';
import { tryReading } from '../maze/try-reading';
import type { Source } from '../program/program';
import { checkLesson } from './check';
import { compileLesson } from './compile-lesson';
import { isMetByNothing } from './compile-parts';
import { fencesIn } from './fences';
import { casesOf, exerciseOf, mainFileOf, type Lesson } from './lesson';
import { UnsoundLesson, type LessonFault } from './lesson-fault';
import { walkthroughFile, type Files, type LessonSource, type Sample } from './lesson-source';
import { describeFailure } from './mistake-words';
import { onlyPart } from './parts';
import { BrokenTeacherCode, teacherFile } from './teacher-code';
import { mazesFromCode, OWN_MAZES } from './teacher-generator';
import type { Grading } from './test-mazes';
import { compileOptionsFor, type Tools, type Verdict } from './verdict';

function sourceOf(lesson: Lesson, files: Files): Source {
  return { entry: mainFileOf(lesson), files };
}

function faultsOfRightAnswer(name: string, { failure, warnings }: Verdict): string[] {
  return [
    ...(failure ? [`${name} does not pass. ${describeFailure(failure)}`] : []),
    ...warnings.map(({ line, message }) => `${name} draws a warning on line ${line}: ${message}`),
  ];
}

function faultsOfMistake({ path, expect, score }: Sample, verdict: Verdict): string[] {
  if (verdict.passed) return [`${path} passes, but it is meant to be wrong.`];
  if (expect.length === 0)
    return [
      `${path} needs a line "${languageOf(path).lineComment} expect: the message it must get".`,
    ];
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

async function faultsOfStarter(lesson: Lesson, tools: Tools): Promise<string[]> {
  const starter = sourceOf(lesson, lesson.starter);
  if ((await checkLesson(lesson, starter, tools)).passed) return ['The starter passes as it is.'];
  // A bug to repair, or lines out of order, may well keep a program from compiling.
  if (exerciseOf(lesson) !== 'write') return [];
  const compiled = await tools.compile(starter, compileOptionsFor(lesson));
  if (compiled.kind === 'program') return [];
  const { line, message } = compiled.problem;
  return [`The starter does not compile. Line ${line}: ${message}`];
}

async function faultsOfCheck(
  source: LessonSource,
  lesson: Lesson,
  tools: Tools,
): Promise<string[]> {
  if (!source.check) return [];
  const file = teacherFile('check', source.check);
  const cases = casesOf(lesson)
    .filter(({ goal }) => goal.check)
    .map((testCase) => ({ ...testCase, goal: onlyPart(testCase.goal, 'check') }));
  if (cases.length === 0) return [`${file} is asked about no maze. Turn it on, or remove it.`];
  if (!(await isMetByNothing('check', cases, source, tools))) return [];
  const lines = [{ name: lesson.title, points: 100, cases }];
  const alone: Lesson = { ...lesson, task: { kind: 'program', lines, hasRubric: false } };
  for (const files of [source.starter, ...source.mistakes.map((mistake) => mistake.files)]) {
    const { failure } = await checkLesson(alone, sourceOf(lesson, files), tools);
    if (failure?.mistake.kind === 'check-fails') return [];
  }
  return [`${file} fails no program. Mend it, or add a mistake that it catches.`];
}

async function faultsOfGenerator(source: LessonSource, tools: Tools): Promise<string[]> {
  const { generator, settings } = source;
  if (!generator) return [];
  const file = teacherFile('generator', generator);
  const chance = generator.language === 'python' ? 'the module random' : 'Math.random()';
  const make = async (): Promise<string[]> =>
    (await mazesFromCode(generator, settings.seed, OWN_MAZES, tools)).map(writeMaze);
  const [first, second] = [await make(), await make()];
  if (first.join() !== second.join()) return [`${file} gives two mazes for one seed.`];
  return new Set(first).size > 1
    ? []
    : [`${file} gives the same maze for ${OWN_MAZES} seeds. Use the seed, or ${chance}.`];
}

function faultsOfText(source: LessonSource): string[] {
  const { settings, language, pictures, walkthroughProgram, lacksWalkthroughProgram } = source;
  const file = walkthroughFile(language);
  const faults = [...pictures.faults];
  for (const { words, code } of [source.text, ...source.hints].flatMap(fencesIn)) {
    const maze = words[0] === 'maze' && tryReading(() => readMaze(code));
    if (maze instanceof InputError)
      faults.push(`A maze in the text cannot be drawn: ${maze.message}`);
  }
  if (settings.walkthrough && lacksWalkthroughProgram)
    faults.push(`${file} is missing, though the walk-through has a program in another language.`);
  if (!settings.walkthrough && walkthroughProgram)
    faults.push(
      `${file} is not shown, since lesson.md has no "walkthrough". Add one, or remove it.`,
    );
  return faults;
}

/** Everything that is wrong with a lesson, private mazes included. Empty if it is sound. */
export async function verifyLesson(
  source: LessonSource,
  tools: Tools,
  grading: Grading = { gradingSeed: null },
): Promise<LessonFault[]> {
  const faults: LessonFault[] = [];
  const add = (kind: LessonFault['kind'], messages: string[]): unknown =>
    faults.push(...messages.map((message) => ({ kind, message })));
  add('settings', faultsOfText(source));
  try {
    const lesson = await compileLesson(source, tools, grading);
    const check = (files: Files): Promise<Verdict> =>
      checkLesson(lesson, sourceOf(lesson, files), tools);
    if (lesson.task.kind !== 'predict')
      add('solution', faultsOfRightAnswer('The solution', await check(source.solution)));
    add('starter', await faultsOfStarter(lesson, tools));
    for (const { path, files } of source.answers)
      add('answer', faultsOfRightAnswer(path, await check(files)));
    for (const mistake of source.mistakes)
      add('mistake', faultsOfMistake(mistake, await check(mistake.files)));
    add('check', await faultsOfCheck(source, lesson, tools));
    add('generator', await faultsOfGenerator(source, tools));
  } catch (error) {
    if (error instanceof UnsoundLesson) faults.push(error.fault);
    else if (error instanceof BrokenTeacherCode) add(error.role, [error.fault]);
    else throw error;
  }
  return faults;
}
