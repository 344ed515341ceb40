import { InputError } from '../maze/input-error';
import type { Maze, Square } from '../maze/maze';
import { budgetFor } from '../program/limits';
import type { Place, Problem, Warning } from '../program/problem';
import type { Compile, CompileOptions, Program, Source } from '../program/program';
import type { Run } from '../program/runner';
import type { Call, Setting } from '../program/job';
import type { Trace } from '../program/trace';
import type { BlameNote } from './blame';
import type { Lesson, Target, WrittenCall } from './lesson';
import type { AnswerMistake } from './mistake';

export interface Tools {
  compile: Compile;
  run: Run;
}

/** A run that went wrong, with all that the page needs to show it. */
export interface Replay {
  source: Source;
  setting: Setting;
  trace: Trace;
  /** How many events to show. */
  events: number;
  /** The last of those events should not have happened. */
  endsOnFault?: boolean;
  outputAt?: number;
  /** The moves that the solution made. Empty where another route would do. */
  expectedMoves: string;
  /** The name of its maze. Null for a hidden one, and unset where the maze is the answer. */
  shownAs?: string | null;
  /** The world that this run should have left, where the goal has one. */
  target?: Target;
  /** The squares on which the final world is not the target. */
  differing?: Square[];
}

/** `describeFailure` puts it into words. */
export interface Failure {
  /** As the text of a maze file. */
  maze: string;
  /** The call that failed. Its `maze` is only a stand-in. */
  call?: WrittenCall;
  mistake: AnswerMistake;
  /** The text was printed, with only a slip in its spelling. */
  nearlyRight?: boolean;
  /** The lines that had been typed by then. */
  typed?: string[];
  note?: BlameNote;
  /** Its maze is private, or made from the grading seed. */
  secret?: boolean;
  /** It lies in a part of the run that another line judges, so that line's failure is shown first. */
  elsewhere?: boolean;
  place?: Place;
  replay?: Replay;
}

export interface LineResult {
  name: string;
  points: number;
  /** A `waiting` line earns nothing until another line's mistake is mended. */
  status: 'passed' | 'failed' | 'waiting';
  failure: Failure | null;
}

export interface Verdict {
  passed: boolean;
  /** Out of 100. */
  score: number;
  /** The one on the smallest maze, of those that a learner may see if there are any. */
  failure: Failure | null;
  /** Empty where the lesson has neither a rubric nor points for the parts of its goal. */
  lines: LineResult[];
  warnings: Warning[];
}

/** A run was stopped from outside, so there is no verdict. */
export class CheckStopped extends Error {}

/** The clock ended a run. On another computer it might not have, so there is no verdict. */
export class TooSlow extends InputError {
  constructor(readonly problem: Problem) {
    super(
      `There is no verdict and no score: the program took too long on this computer, and was stopped on line ${problem.line} of ${problem.file}. If the computer is busy, try again. Otherwise look for a very slow call, or a loop of them.`,
    );
  }
}

/** How a lesson's programs are run, alike for its solution and for every answer. */
export function settingFor(
  {
    abilities,
    game,
    moveLimit,
    strict,
  }: Pick<Lesson, 'abilities' | 'game' | 'moveLimit' | 'strict'>,
  maze: Maze,
  input: string[],
  call?: Call,
): Setting {
  const budget = budgetFor(maze, moveLimit);
  const setting = { maze, abilities, seed: 1, input, budget, ...(strict && { strict }) };
  return call ? { ...setting, call: { name: call.name, args: call.args } } : { ...setting, game };
}

/** How a lesson's answers are compiled, for Run as for Check. */
export function compileOptionsFor({
  abilities,
  calls,
}: Pick<Lesson, 'abilities' | 'calls'>): CompileOptions {
  return { abilities, ...(calls && { calls: calls.names }) };
}

/** A run whose trace is the same on every computer, as one that is judged must be. */
export async function runToJudge(run: Run, program: Program, setting: Setting): Promise<Trace> {
  const trace = await run(program, setting);
  const { ending } = trace;
  if (ending.kind === 'stopped') throw new CheckStopped();
  if (ending.kind === 'limit' && ending.limit === 'clock') throw new TooSlow(ending.problem);
  return trace;
}

export function allOrNothing(failure: Failure | null, warnings: Warning[] = []): Verdict {
  return { passed: !failure, score: failure ? 0 : 100, failure, lines: [], warnings };
}
