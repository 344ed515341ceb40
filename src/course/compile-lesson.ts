import { rivalTime } from '../engine/race';
import { inFile, InputError } from '../maze/input-error';
import { smallestFirst } from '../maze/maze';
import { readMaze, writeMaze } from '../maze/maze-text';
import { shortestPath } from '../maze/shortest-path';
import { DEFAULT_LANGUAGE } from '../languages';
import type { Program } from '../program/program';
import { problemOf } from '../program/trace';
import { compileGoal } from './goals';
import { judgeCase } from './judge-case';
import type { Case, Lesson, RubricLine, Task } from './lesson';
import type { LessonSource } from './lesson-source';
import { describeFailure } from './mistake-words';
import { repliesOf } from './replies';
import type { Settings, TestSettings } from './settings';
import { isShown, mazesOf, pathsNamedBy, type Grading, type TestMaze } from './test-mazes';
import { runToJudge, settingFor, type Tools } from './verdict';

/** The lesson can be read, but its own solution does not meet it. */
export class UnsoundLesson extends InputError {}

function rubricOf(settings: Settings): NonNullable<Settings['rubric']> {
  const { rubric, generate, input } = settings;
  if (!rubric) {
    const tests = [{ mazes: ['*/*'], generate, input, given: [] }];
    return [{ name: settings.title, points: 100, tests }];
  }
  if (generate.length > 0 || input.flat().length > 0) {
    throw new InputError('with a rubric, "generate" and "input" belong in the tests of its lines.');
  }
  return rubric;
}

function isHopeless({ game }: Settings, { maze }: TestMaze): boolean {
  return game?.kind === 'race' && (shortestPath(maze) ?? 0) > rivalTime(maze, game);
}

/** Null for a generated maze whose game it would be unfair to ask anyone to win. */
async function compileCase(
  { folder, settings }: LessonSource,
  solution: Program,
  test: TestSettings,
  testMaze: TestMaze,
  typed: string[],
  tools: Tools,
): Promise<Case | null> {
  const { maze, text, path, secret } = testMaze;
  if (path === null && isHopeless(settings, testMaze)) return null;
  const input = [...test.given, ...typed];
  const trace = await runToJudge(tools.run, solution, settingFor(settings, maze, input));
  const replies = repliesOf(trace);
  const testCase = {
    maze: text,
    shownAs: path && isShown(path) ? path.slice('mazes/'.length) : null,
    ...(secret && { secret }),
    input,
    given: test.given.length,
    goal: compileGoal(test.goal ?? settings.goal, { maze, trace, replies }),
    expected: replies.map(({ moves, text, asks }) => ({ moves, text, asks })),
    work: trace.work,
  };
  const problem = problemOf(trace.ending);
  const fault = problem
    ? { mistake: { kind: 'crash', problem } as const }
    : judgeCase(maze, trace, testCase);
  if (!fault) return testCase;
  // No solution wins every chase, and a teacher cannot mend a town that only the grader makes.
  if (secret && path === null && settings.game?.kind === 'chase' && trace.outcome === 'lost')
    return null;
  const untyped =
    input.length === 0 && trace.ending.kind === 'needs-input' ? ', with no lines typed' : '';
  const where = (path ?? 'this generated maze') + untyped;
  throw new UnsoundLesson(
    `${folder}: the solution fails on ${where}. ${describeFailure(fault)}\n${text}`,
  );
}

/** A teacher who adds a private maze would otherwise believe that it counts. */
function refuseStrayMazes(source: LessonSource): void {
  const { rubric } = source.settings;
  const used = rubric?.flatMap(({ tests }) => tests.flatMap((test) => pathsNamedBy(source, test)));
  const stray = used && [...source.mazes.keys()].find((path) => !used.includes(path));
  if (!stray) return;
  throw new UnsoundLesson(
    `${source.folder}: ${stray} belongs to no rubric line. Name it in the "mazes" of one, or remove it.`,
  );
}

async function compileTask(source: LessonSource, tools: Tools, grading?: Grading): Promise<Task> {
  const { folder, settings, task } = source;
  if (task.kind === 'defeat') return task;
  const { abilities } = settings;
  const compiled = await tools.compile(
    { entry: DEFAULT_LANGUAGE.mainFile, files: source.solution },
    { abilities },
  );
  if (compiled.kind === 'problem') {
    const { line, message } = compiled.problem;
    throw new UnsoundLesson(`${folder}: the solution does not compile. Line ${line}: ${message}`);
  }

  const inSettings = <T>(read: () => T): T => inFile(`${folder}/lesson.md`, read);
  if (grading) refuseStrayMazes(source);
  const lines: RubricLine[] = [];
  for (const { tests, ...line } of inSettings(() => rubricOf(settings))) {
    const trials = tests
      .flatMap((test) =>
        inSettings(() => mazesOf(source, test, grading)).map((m) => ({ test, ...m })),
      )
      .sort((a, b) => Number(a.secret) - Number(b.secret) || smallestFirst(a.maze, b.maze));
    if (trials.length === 0 && !line.header) {
      // A line with only private mazes is the grader's alone.
      if (tests.some((test) => pathsNamedBy(source, test).length > 0)) continue;
      throw new InputError(`${folder}/lesson.md: "${line.name}" has no maze to be judged on.`);
    }
    const cases: Case[] = [];
    for (const trial of trials) {
      for (const typed of trial.test.input) {
        const made = await compileCase(source, compiled.program, trial.test, trial, typed, tools);
        if (made) cases.push(made);
      }
    }
    lines.push({ ...line, cases });
  }
  if (lines.every(({ cases }) => cases.length === 0)) {
    throw new InputError(`${folder}/lesson.md: the rubric needs a maze that is not private.`);
  }
  return { kind: 'program', lines, hasRubric: settings.rubric !== undefined };
}

/** Runs the solution on every maze, and keeps what it did. Only `grading` brings secret ones. */
export async function compileLesson(
  source: LessonSource,
  tools: Tools,
  grading?: Grading,
): Promise<Lesson> {
  const { id, folder, text, hints, starter, settings } = source;
  const { title, summary, abilities, moveLimit, game, walkthrough } = settings;
  if (walkthrough)
    inFile(`${folder}/lesson.md, walkthrough maze`, () => readMaze(walkthrough.maze));
  const mazes = [...source.mazes]
    .filter(([path]) => isShown(path))
    .map(([path, maze]) => ({ name: path.slice('mazes/'.length), text: writeMaze(maze) }));
  if (mazes.length === 0 && source.task.kind === 'program') {
    throw new InputError(`${folder}/mazes has no maze to show. Add a .txt file there.`);
  }
  const task = await compileTask(source, tools, grading);
  return {
    id,
    title,
    summary,
    text,
    hints,
    walkthrough,
    abilities,
    moveLimit,
    ...(game && task.kind === 'program' && { game }),
    starter,
    mazes,
    task,
  };
}
