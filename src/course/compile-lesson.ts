import { inFile, InputError } from '../maze/input-error';
import { smallestFirst } from '../maze/maze';
import { writeMaze } from '../maze/maze-text';
import type { Program, Source } from '../program/program';
import { callsOf, callTextIn, type TestCall } from './calls';
import { printedIn, runToPredict } from './check-prediction';
import { CaseMaker, type SolvedCase } from './compile-case';
import { withShuffledLines } from './compile-order';
import { compileParts } from './compile-parts';
import { compileWalkthrough } from './compile-walkthrough';
import { asksLaterThings } from './first-format';
import { IdeaJudge } from './judge-ideas';
import {
  casesOf,
  languageField,
  type Case,
  type Lesson,
  type RubricLine,
  type Target,
  type Task,
} from './lesson';
import { UnsoundLesson } from './lesson-fault';
import type { LessonSource } from './lesson-source';
import { describeFailure } from './mistake-words';
import { goalsIn, type Settings, type TestSettings } from './settings';
import { worldAspectsIn } from './target';
import { BrokenTeacherCode, teacherFile } from './teacher-code';
import { OWN_MAZES } from './teacher-generator';
import { isShown, mazesOf, pathsNamedBy, type Grading } from './test-mazes';
import type { Tools } from './verdict';

const isOwn = ({ kind }: { kind: string }): boolean => kind === 'own';

function rubricOf({ settings, generator }: LessonSource): NonNullable<Settings['rubric']> {
  const { rubric, generate, input, points } = settings;
  if (!rubric) {
    const own =
      generator && !generate.some(isOwn) ? [{ kind: 'own', count: OWN_MAZES } as const] : [];
    const tests = [{ mazes: ['*/*'], generate: [...generate, ...own], input, given: [] }];
    return [{ name: settings.title, points: 100, tests }];
  }
  if (generate.length > 0 || input.flat().length > 0) {
    throw new InputError('with a rubric, "generate" and "input" belong in the tests of its items.');
  }
  if (points) throw new InputError('with a rubric, "points" belong in its items.');
  return rubric;
}

/** A teacher who adds a private maze or a generator would otherwise believe that it counts. */
function refuseStrayMazes(source: LessonSource): void {
  const tests = source.settings.rubric?.flatMap((line) => line.tests);
  if (!tests) return;
  const used = tests.flatMap((test) => pathsNamedBy(source, test));
  const stray = [...source.mazes.keys()].find((path) => !used.includes(path));
  const isIdle = source.generator && !tests.some(({ generate }) => generate.some(isOwn));
  if (!stray && !isIdle) return;
  const message = stray
    ? `${stray} belongs to no rubric item. Name it in the "mazes" of one, or remove it.`
    : `${teacherFile('generator', source.generator!)} belongs to no rubric item. Give one "generate: [{ kind: own }]", or remove it.`;
  throw new UnsoundLesson(source.folder, { kind: 'settings', message });
}

function inSettings<T>({ folder }: LessonSource, read: () => T): T {
  return inFile(`${folder}/lesson.md`, read);
}

function callsIn(source: LessonSource): TestCall[] {
  return inSettings(source, () => goalsIn(source.settings).flatMap(callsOf));
}

export function solutionOf({ language, solution }: LessonSource): Source {
  return { entry: language.mainFile, files: solution };
}

async function compileSolution(source: LessonSource, tools: Tools): Promise<Program> {
  const names = callsIn(source).map(({ call }) => call.name);
  const compiled = await tools.compile(solutionOf(source), {
    abilities: source.settings.abilities,
    ...(names.length > 0 && { calls: names }),
  });
  if (compiled.kind === 'program') return compiled.program;
  const { line, message } = compiled.problem;
  throw new UnsoundLesson(source.folder, {
    kind: 'solution',
    message: `the solution does not compile. Line ${line}: ${message}`,
  });
}

/** The cases of one line: its calls, then its mazes from small to large, and the secret ones last. */
async function compileCases(
  source: LessonSource,
  solution: Program,
  tests: TestSettings[],
  tools: Tools,
  grading?: Grading,
): Promise<Case[]> {
  const maker = new CaseMaker(source, solution, tools);
  const solved: SolvedCase[] = [];
  for (const goal of new Set(tests.map((test) => test.goal ?? source.settings.goal))) {
    for (const call of callsOf(goal))
      if (grading || !call.secret) solved.push(await maker.ofCall(goal, call));
  }
  const trials = [];
  for (const test of tests)
    for (const on of await mazesOf(source, test, tools, grading)) trials.push({ test, on });
  for (const { test, on } of trials.sort((a, b) => smallestFirst(a.on.maze, b.on.maze))) {
    for (const typed of test.input) {
      const made = await maker.onMaze(test, on, typed);
      if (made) solved.push(made);
    }
  }
  solved.sort((a, b) => Number(!!a.testCase.secret) - Number(!!b.testCase.secret));

  const ideas = new IdeaJudge(solution, solutionOf(source), source.starter);
  for (const { testCase, trace } of solved) ideas.add(testCase, trace);
  const failure = ideas.failure();
  if (!failure) return solved.map(({ testCase }) => testCase);
  const message = `the solution misses the goal. ${describeFailure(failure)}`;
  throw new UnsoundLesson(source.folder, { kind: 'solution', message });
}

async function compileTask(source: LessonSource, tools: Tools, grading?: Grading): Promise<Task> {
  const { folder, settings, task } = source;
  if (task.kind !== 'program') return task;
  const solution = await compileSolution(source, tools);
  if (grading) refuseStrayMazes(source);
  const lines: RubricLine[] = [];
  for (const { tests, ...line } of inSettings(source, () => rubricOf(source))) {
    const cases = await compileCases(source, solution, tests, tools, grading);
    if (cases.length > 0 || line.header) lines.push({ ...line, cases });
    // A line with only private mazes or calls is the grader's alone.
    else if (!tests.some((test) => namesAnything(source, test)))
      throw new InputError(`${folder}/lesson.md: "${line.name}" has no maze to be judged on.`);
  }
  if (lines.every(({ cases }) => cases.length === 0)) {
    throw new InputError(`${folder}/lesson.md: the rubric needs a maze that is not private.`);
  }
  const parts = settings.points && (await compileParts(source, lines[0]!.cases, tools));
  return { kind: 'program', lines, hasRubric: !!settings.rubric, ...(parts && { parts }) };
}

function namesAnything(source: LessonSource, test: TestSettings): boolean {
  const named = [pathsNamedBy(source, test), callsOf(test.goal ?? source.settings.goal)];
  return [...named, test.generate].some(({ length }) => length > 0);
}

/** Undefined also where a shown maze has no single target, as when typed lines decide it. */
function targetOf(name: string, cases: Case[]): Target | undefined {
  const targets = cases.flatMap(({ shownAs, target, goal }) =>
    shownAs === name && target ? { text: target, match: worldAspectsIn(goal.match) } : [],
  );
  const [fullest] = targets.sort((a, b) => b.match.length - a.match.length);
  const differs = ({ text, match }: Target): boolean =>
    match.join() === fullest!.match.join() && text !== fullest!.text;
  return targets.some(differs) ? undefined : fullest;
}

function callsOfLesson(source: LessonSource, cases: Case[]): Lesson['calls'] {
  const names = [...new Set(cases.flatMap(({ call }) => call?.name ?? []))];
  if (names.length === 0) return undefined;
  const written = goalsIn(source.settings).flatMap(({ calls }) => calls?.shown ?? []);
  const place = ({ text }: { text: string }): number =>
    written.findIndex((it) => callTextIn(it, source.language).includes(text));
  const shown = cases.flatMap(({ call, shownAs, goal }) =>
    call && shownAs ? [[call.text, { ...call, result: goal.calls!.shown }] as const] : [],
  );
  return { names, shown: [...new Map(shown).values()].sort((a, b) => place(a) - place(b)) };
}

/** Leaves out the solution's moves and output where they are not compared. */
function forgetUnneeded({ goal, expected }: Case): void {
  for (const reply of expected) {
    if (!goal.match.includes('moves')) reply.moves = '';
    if (!goal.match.includes('output')) reply.text = '';
  }
}

async function refuseUnfitKind(source: LessonSource, lesson: Lesson, tools: Tools): Promise<void> {
  const { folder, settings, mazes } = source;
  const { task } = lesson;
  const unsound = (kind: 'settings' | 'solution', message: string): Error =>
    new UnsoundLesson(folder, { kind, message });
  if (settings.goal.defeat && settings.kind !== 'write')
    throw unsound('settings', `"defeat" does not go with "kind: ${settings.kind}". Remove one.`);
  if (task.kind !== 'predict') return;
  if (mazes.size > 1 || mazes.size > lesson.mazes.length)
    throw unsound('settings', 'a prediction is about one run. Keep one maze, in mazes/.');
  if (task.question === 'position' && mazes.size === 0)
    throw unsound('settings', 'to ask where Dory ends, add a maze to mazes/.');
  const { trace } = await runToPredict(lesson, task, tools).catch((error: unknown) => {
    throw error instanceof InputError ? unsound('solution', error.message) : error;
  });
  if (task.question === 'output' && printedIn(trace).length === 0)
    throw unsound('solution', 'The program to predict prints nothing.');
}

/** Runs the solution on every maze and call, and keeps what it did. Only `grading` brings secret ones. */
export async function compileLesson(
  source: LessonSource,
  tools: Tools,
  grading?: Grading,
): Promise<Lesson> {
  const { id, folder, text, hints, starter, settings, check } = source;
  const { title, summary, abilities, moveLimit, game, strict } = settings;
  const { kind, teaches, needs } = settings;
  const walkthrough = await compileWalkthrough(source, tools);
  const pictures = source.pictures.shown;
  const shown = [...source.mazes].filter(([path]) => isShown(path));
  const needsNoMaze = source.mazes.size === 0 && callsIn(source).some(({ isShown }) => isShown);
  if (shown.length === 0 && source.task.kind === 'program' && !needsNoMaze) {
    throw new InputError(
      source.mazes.size === 0 && callsIn(source).length > 0
        ? `${folder}/lesson.md: the goal has no call to show. Put one under "shown".`
        : `${folder}/mazes has no maze to show. Add a .txt file there.`,
    );
  }
  const task = await compileTask(source, tools, grading).catch((error: unknown) => {
    if (!(error instanceof BrokenTeacherCode)) throw error;
    throw new UnsoundLesson(folder, { kind: error.role, message: error.fault });
  });
  const cases = casesOf({ task });
  const mazes = shown.map(([path, maze]) => {
    const name = path.slice('mazes/'.length);
    const target = targetOf(name, cases);
    return { name, text: writeMaze(maze), ...(target && { target }) };
  });
  const calls = callsOfLesson(source, cases);
  const lesson: Lesson = {
    id,
    title,
    summary,
    text,
    hints,
    walkthrough,
    abilities,
    moveLimit,
    ...(game && task.kind !== 'defeat' && { game }),
    starter,
    mazes,
    task,
    ...(strict && { strict }),
    ...(calls && { calls }),
    ...(cases.some(({ goal }) => goal.check) && { check }),
    ...languageField(source.language.id),
    ...(kind === 'repair' && { isRepair: true }),
    ...(teaches.length > 0 && { teaches }),
    ...(needs.length > 0 && { needs }),
    ...(Object.keys(pictures).length > 0 && { pictures }),
  };
  await refuseUnfitKind(source, lesson, tools);
  const whole = kind === 'order' ? await withShuffledLines(lesson, source, tools) : lesson;
  // Help links in the first format find their lesson by a digest that covers these.
  if (asksLaterThings(whole)) cases.forEach(forgetUnneeded);
  return whole;
}
