import { languageOf } from '../languages';
import type { Maze } from '../maze/maze';
import { readMaze } from '../maze/maze-text';
import type { Setting } from '../program/job';
import { BASE_WORK } from '../program/limits';
import type { Program, Source } from '../program/program';
import type { Trace } from '../program/trace';
import { blameFor } from './blame';
import { checkHeader } from './header-comment';
import { IdeaJudge } from './judge-ideas';
import { firstMazeOf, mainFileOf, type Case, type Lesson, type RubricLine } from './lesson';
import { forbidsEval } from './own-work';
import { onlyPart, partsOf, type Part } from './parts';
import { worldAspectsIn } from './target';
import { judgeWithCheck } from './teacher-check';
import { runToJudge, settingFor, type Failure, type Tools } from './verdict';

const TIMES_THE_SOLUTION = 100;

/** Grading would otherwise read each maze again for every student. */
const mazes = new WeakMap<Case, Maze>();

interface CaseRun {
  setting: Setting;
  trace: Trace;
}

/** One program on its way through a lesson's rubric. */
export class Examination {
  /** Each part of a goal is judged on the same runs. */
  readonly #runs = new Map<Case, CaseRun>();

  constructor(
    private readonly lesson: Lesson,
    private readonly rubric: RubricLine[],
    private readonly source: Source,
    private readonly program: Program,
    private readonly tools: Tools,
  ) {}

  /** Stops at the line's first failure of its own. With `part`, no other part of the goal counts. */
  async judge(line: RubricLine, part?: Part): Promise<Failure | null> {
    if (line.header) return this.#judgeHeader(line.header);
    const ideas = new IdeaJudge(this.program, this.source, this.lesson.starter);
    let elsewhere: Failure | null = null;
    let misspelt: Failure | null = null;
    for (const whole of line.cases) {
      if (part && !partsOf(whole.goal).includes(part)) continue;
      const testCase = part ? { ...whole, goal: onlyPart(whole.goal, part) } : whole;
      const run = this.#runs.get(whole) ?? (await this.#run(whole));
      if (part) this.#runs.set(whole, run);
      ideas.add(testCase, run.trace);
      const failure = await this.#judgeCase(testCase, run, whole);
      if (!failure) continue;
      if (part) {
        // A slip in spelling on a small maze must not hide that a larger one is plainly wrong.
        if (!failure.nearlyRight)
          return { ...(misspelt ?? failure), nearlyRight: false, elsewhere: false };
        misspelt ??= { ...failure, elsewhere: false };
        continue;
      }
      if (!failure.elsewhere) return failure;
      elsewhere ??= failure;
      // Each further runaway would cost a whole budget, and say nothing new.
      if (run.trace.ending.kind === 'limit') break;
    }
    const written = ideas.failure();
    return misspelt ?? elsewhere ?? (written && { maze: firstMazeOf(this.lesson), ...written });
  }

  #judgeHeader(fields: string[]): Failure | null {
    const { entry, files } = this.source;
    const starter = this.lesson.starter[mainFileOf(this.lesson)]!;
    const mistake = checkHeader(files[entry]!, starter, fields, languageOf(entry));
    if (!mistake) return null;
    const place = { file: entry, line: 1, column: 1 };
    return { maze: firstMazeOf(this.lesson), mistake, place };
  }

  /** The lines share one run's budget, so a program that spins on all of them is judged quickly. */
  async #run(testCase: Case): Promise<CaseRun> {
    const { input, call, work } = testCase;
    const maze = mazes.get(testCase) ?? readMaze(testCase.maze);
    mazes.set(testCase, maze);
    const full = settingFor(this.lesson, maze, input, call);
    const generous = Math.ceil(Math.max(BASE_WORK / this.rubric.length, work * TIMES_THE_SOLUTION));
    const budget = { ...full.budget, work: Math.min(full.budget.work, generous) };
    const setting = { ...full, budget, ...(forbidsEval(testCase) && { forbidsEval: true }) };
    return { setting, trace: await runToJudge(this.tools.run, this.program, setting) };
  }

  async #judgeCase(
    testCase: Case,
    { setting, trace }: CaseRun,
    whole: Case,
  ): Promise<Failure | null> {
    const { lesson, source, program, rubric, tools } = this;
    const { maze } = setting;
    const fault = await judgeWithCheck({ maze, trace }, testCase, lesson.check, tools);
    if (!fault) return null;
    const { mistake, typed, events, outputAt, elsewhere } = fault;
    const { goal, expected, target, call } = whole;
    return {
      maze: testCase.maze,
      call,
      mistake,
      typed,
      nearlyRight: fault.nearMiss !== undefined,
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
        expectedMoves: goal.match.includes('moves') ? expected.map((it) => it.moves).join('') : '',
        shownAs: testCase.shownAs,
        ...(mistake.kind === 'wrong-world' && { differing: mistake.squares }),
        ...(target && { target: { text: target, match: worldAspectsIn(goal.match) } }),
      },
    };
  }
}
