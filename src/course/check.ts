import { smallestFirst, type Maze } from '../maze/maze';
import { readMaze } from '../maze/maze-text';
import type { Setting } from '../program/job';
import { BASE_WORK } from '../program/limits';
import type { Program, Source } from '../program/program';
import { blameFor } from './blame';
import { checkMaze } from './check-maze';
import { checkHeader } from './header-comment';
import { judgeCase } from './judge-case';
import { ANSWERS, type Case, type Lesson, type RubricLine } from './lesson';
import { allOrNothing, runToJudge, settingFor } from './verdict';
import type { Failure, LineResult, Tools, Verdict } from './verdict';

const TIMES_THE_SOLUTION = 100;

/** Grading would otherwise read each maze again for every student. */
const mazes = new WeakMap<Case, Maze>();

/** One program on its way through a lesson's rubric. */
class Examination {
  constructor(
    private readonly lesson: Lesson,
    private readonly rubric: RubricLine[],
    private readonly source: Source,
    private readonly program: Program,
    private readonly tools: Tools,
  ) {}

  /** Stops at the line's first failure of its own. */
  async judge(line: RubricLine): Promise<Failure | null> {
    if (line.header) return this.#judgeHeader(line.header);
    let elsewhere: Failure | null = null;
    for (const testCase of line.cases) {
      const failure = await this.#judgeCase(testCase);
      if (!failure) continue;
      if (!failure.elsewhere) return failure;
      elsewhere ??= failure;
      // Each further runaway would cost a whole budget, and say nothing new.
      if (failure.replay?.trace.ending.kind === 'limit') break;
    }
    return elsewhere;
  }

  #judgeHeader(fields: string[]): Failure | null {
    const { entry, files } = this.source;
    const starter = this.lesson.starter[ANSWERS.program.mainFile]!;
    const mistake = checkHeader(files[entry]!, starter, fields);
    if (!mistake) return null;
    const place = { file: entry, line: 1, column: 1 };
    return { maze: this.lesson.mazes[0]!.text, mistake, place };
  }

  /** The lines share one run's budget, so a program that spins on all of them is judged quickly. */
  #setting(maze: Maze, { input, work }: Case): Setting {
    const full = settingFor(this.lesson, maze, input);
    const generous = Math.ceil(Math.max(BASE_WORK / this.rubric.length, work * TIMES_THE_SOLUTION));
    return { ...full, budget: { ...full.budget, work: Math.min(full.budget.work, generous) } };
  }

  async #judgeCase(testCase: Case): Promise<Failure | null> {
    const { source, program, rubric } = this;
    const maze = mazes.get(testCase) ?? readMaze(testCase.maze);
    mazes.set(testCase, maze);
    const setting = this.#setting(maze, testCase);
    const trace = await runToJudge(this.tools.run, program, setting);

    const fault = judgeCase(maze, trace, testCase);
    if (!fault) return null;
    const { mistake, typed, events, outputAt, elsewhere } = fault;
    // A round of all the pearls covers the maze, and is only one of many right ones.
    const isRound = setting.game?.kind === 'chase' || (testCase.goal.win && !maze.nemo);
    const expectedMoves = isRound ? '' : testCase.expected.map((reply) => reply.moves).join('');
    return {
      maze: testCase.maze,
      mistake,
      typed,
      ...blameFor(fault, { source, program, trace, rubric }),
      secret: testCase.secret,
      elsewhere,
      replay: {
        source,
        setting,
        trace,
        events,
        endsOnFault: fault.event === events - 1,
        outputAt,
        expectedMoves,
        shownAs: testCase.shownAs,
      },
    };
  }
}

function scoreOf(lines: RubricLine[], results: LineResult[]): number {
  if (results.every(({ status }) => status === 'passed')) return 100;
  // A comment alone, or a line that carries no points, does not lift a program off 0.
  const earned = results.some(
    ({ status, points }, index) => status === 'passed' && points > 0 && !lines[index]!.header,
  );
  const lost = results.reduce((sum, line) => sum + (line.status === 'failed' ? line.points : 0), 0);
  return earned ? Math.max(0, Math.round((100 - lost) * 100) / 100) : 0;
}

function smallest(failures: Failure[]): Failure | null {
  const replayed = failures
    .filter((failure) => failure.replay)
    .sort(
      (a, b) =>
        Number(!!a.secret) - Number(!!b.secret) ||
        Number(!!a.elsewhere) - Number(!!b.elsewhere) ||
        smallestFirst(a.replay!.setting.maze, b.replay!.setting.maze),
    );
  return replayed[0] ?? failures[0] ?? null;
}

/** Judges a learner's answer. Throws CheckStopped or TooSlow where there is no verdict. */
export async function checkLesson(lesson: Lesson, source: Source, tools: Tools): Promise<Verdict> {
  const { task } = lesson;
  if (task.kind === 'defeat') {
    return checkMaze(lesson, task.program, source.files[source.entry]!, tools);
  }
  const compiled = await tools.compile(source, { abilities: lesson.abilities });
  if (compiled.kind === 'problem') {
    const { problem, warnings } = compiled;
    const mistake = { kind: 'does-not-compile', problem } as const;
    return allOrNothing({ maze: lesson.mazes[0]!.text, mistake, place: problem }, warnings);
  }

  const examination = new Examination(lesson, task.lines, source, compiled.program, tools);
  const failures: (Failure | null)[] = [];
  for (const line of task.lines) failures.push(await examination.judge(line));

  const hasOwnFailure = failures.some((failure) => failure?.replay && !failure.elsewhere);
  const results = task.lines.map(({ name, points }, index): LineResult => {
    const failure = failures[index];
    if (!failure) return { name, points, status: 'passed', failure: null };
    // If a line with points could wait, a mistake on another line would win those points back.
    if (points === 0 && failure.elsewhere && hasOwnFailure)
      return { name, points, status: 'waiting', failure: null };
    return { name, points, status: 'failed', failure };
  });
  const failure = smallest(results.flatMap((result) => result.failure ?? []));
  return {
    passed: failure === null,
    score: scoreOf(task.lines, results),
    failure,
    lines: task.hasRubric ? results : [],
    warnings: compiled.program.warnings,
  };
}
