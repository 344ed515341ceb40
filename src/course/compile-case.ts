import { rivalTime } from '../engine/race';
import type { Maze } from '../maze/maze';
import { readMaze, writeMaze } from '../maze/maze-text';
import { shortestPath } from '../maze/shortest-path';
import type { Program } from '../program/program';
import { problemOf, type Trace } from '../program/trace';
import { callTextIn, type TestCall } from './calls';
import { compileGoal, type GoalSettings } from './goals';
import { NO_MAZE, type Case } from './lesson';
import { UnsoundLesson, type LessonFault } from './lesson-fault';
import type { LessonSource } from './lesson-source';
import { describeFailure } from './mistake-words';
import { asksForWork } from './parts';
import { repliesOf } from './replies';
import type { Settings, TestSettings } from './settings';
import { finalPicture, targetFrom, worldAspectsIn } from './target';
import { judgeWithCheck } from './teacher-check';
import { isShown, type TestMaze } from './test-mazes';
import { runToJudge, settingFor, type Tools } from './verdict';

/** A case, with the solution's run of it. */
export interface SolvedCase {
  testCase: Case;
  trace: Trace;
}

type Outline = Omit<Case, 'goal' | 'expected' | 'work' | 'target'>;

function isHopeless({ game }: Settings, { maze }: TestMaze): boolean {
  return game?.kind === 'race' && (shortestPath(maze) ?? 0) > rivalTime(maze, game);
}

/** Makes a lesson's cases from what its solution does, and refuses any that the solution fails. */
export class CaseMaker {
  constructor(
    private readonly source: LessonSource,
    private readonly solution: Program,
    private readonly tools: Tools,
  ) {}

  /** Null for a generated maze whose game it would be unfair to ask anyone to win. */
  async onMaze(test: TestSettings, on: TestMaze, typed: string[]): Promise<SolvedCase | null> {
    const { settings, targets } = this.source;
    const { maze, text, path, secret } = on;
    if (path === null && isHopeless(settings, on)) return null;
    const input = [...test.given, ...typed];
    const outline = {
      maze: text,
      shownAs: path && isShown(path) ? path.slice('mazes/'.length) : null,
      ...(secret && { secret }),
      input,
      given: test.given.length,
    };
    const goal = test.goal ?? settings.goal;
    const solved = await this.#solve(outline, maze, goal, targets.get(path ?? ''));
    const { testCase, trace } = solved;
    const name = path ?? 'this generated maze';
    // A rubric item that turns `reach` off may mean to ask only for a run without an error.
    if (!asksForWork(testCase.goal) && (goal.reach || !settings.rubric)) {
      const why = goal.reach ? ', which has no Nemo' : '';
      const message = `the goal asks for nothing to be done on ${name}${why}. Give it a part such as "match: [shells]".`;
      throw this.#unsound({ kind: 'settings', message, maze: text });
    }
    const fault = await this.#faultOf(solved, maze);
    if (!fault) return solved;
    // No solution wins every chase, and a teacher cannot mend a town that only the grader makes.
    if (secret && path === null && settings.game?.kind === 'chase' && trace.outcome === 'lost')
      return null;
    const untyped =
      input.length === 0 && trace.ending.kind === 'needs-input' ? ', with no input' : '';
    const message = `the solution fails on ${name}${untyped}. ${fault}`;
    throw this.#unsound({ kind: 'solution', message, maze: text });
  }

  /** Of the goal, only what is not about a maze applies to a call. */
  async ofCall(
    goal: GoalSettings,
    { call: written, isShown, secret }: TestCall,
  ): Promise<SolvedCase> {
    const call = { ...written, text: callTextIn(written.text, this.source.language) };
    const { calls, uses, avoids, maxStatements, words, ignore, alike } = goal;
    const hasMazes = this.source.mazes.size > 0;
    const match = goal.match.filter((aspect) => aspect === 'output' && !hasMazes);
    const off = { reach: false, win: false, shortest: false, check: false };
    const own = { ...off, match, calls, uses, avoids, maxStatements, words, ignore, alike };
    const shownAs = isShown ? call.text : null;
    const outline = { maze: NO_MAZE, shownAs, ...(secret && { secret }), input: [], given: 0 };
    const maze = readMaze(NO_MAZE);
    const solved = await this.#solve({ ...outline, call }, maze, own);
    const { returned } = solved.trace;
    const unfit = `It must return plain data, but it ${returned ? `returned ${returned.shown}` : 'did not return'}.`;
    const fault =
      (await this.#faultOf(solved, maze)) ?? (returned?.value === undefined ? unfit : null);
    if (!fault) return solved;
    const message = `the solution fails on ${call.text}. ${fault}`;
    throw this.#unsound({ kind: 'solution', message });
  }

  async #solve(outline: Outline, maze: Maze, goal: GoalSettings, end?: Maze): Promise<SolvedCase> {
    const { settings, check } = this.source;
    const setting = settingFor(settings, maze, outline.input, outline.call);
    const trace = await runToJudge(this.tools.run, this.solution, setting);
    const replies = repliesOf(trace);
    const aspects = worldAspectsIn(goal.match);
    const testCase: Case = {
      ...outline,
      goal: compileGoal({ ...goal, check: goal.check && !!check }, { maze, trace, replies }),
      expected: replies.map(({ moves, text, asks }) => ({ moves, text, asks })),
      work: trace.work,
    };
    if (aspects.length > 0)
      testCase.target = writeMaze(targetFrom(maze, end ?? finalPicture(maze, trace), aspects));
    return { testCase, trace };
  }

  async #faultOf({ testCase, trace }: SolvedCase, maze: Maze): Promise<string | null> {
    const problem = problemOf(trace.ending);
    const fault = problem
      ? { mistake: { kind: 'crash', problem } as const }
      : await judgeWithCheck({ maze, trace }, testCase, this.source.check, this.tools);
    return fault && describeFailure(fault);
  }

  #unsound(fault: LessonFault): UnsoundLesson {
    return new UnsoundLesson(this.source.folder, fault);
  }
}
