import type { z } from 'zod';
import type { Maze } from '../maze/maze';
import { shortestPath } from '../maze/shortest-path';
import { tallyOf } from '../engine/moves';
import { countPearls } from '../engine/pearls';
import type { Idea } from '../program/ideas';
import { eventCount, type Trace } from '../program/trace';
import { compareResult } from './compare-result';
import type { Difference } from './difference';
import { explainLoss, explainMiss, judgeWin } from './judge-game';
import type { TracedReply } from './replies';
import type { Allowance, Schemas } from './schemas';
import { compareWorld, WORLD_ASPECTS, worldAspectsIn } from './target';

/** A run on one maze. */
interface JudgedRun {
  maze: Maze;
  trace: Trace;
  replies: TracedReply[];
  target?: Maze;
}

type Control = 'checkbox' | 'choices' | 'allowance' | 'list' | 'ideas' | 'count' | 'calls' | 'file';

interface GoalEntry<Setting extends z.ZodType, Compiled extends z.ZodType> {
  /** How the studio's form shows it. */
  control: Control;
  label: string;
  /** As lesson.md gives it. The schemas are handed in, so that a learner's page loads no zod. */
  setting(schemas: Schemas): Setting;
  /** As a case holds it, in a published lesson and in a link. */
  compiled(schemas: Schemas): Compiled;
  /** `goal` has the settings beside this one. */
  compile(
    value: z.output<Setting>,
    solution: JudgedRun,
    goal: { win: boolean },
  ): z.output<Compiled>;
  /** Asked once a run has ended well, unless the compiled value is false or unset. */
  judge?(run: JudgedRun, value: NonNullable<z.output<Compiled>>): Difference | null;
}

type Optional<T> = z.ZodType<T | undefined> & z.ZodOptional;
type Judge = (run: JudgedRun, most: number) => Difference | null;

function entry<S extends z.ZodType, C extends z.ZodType>(parts: GoalEntry<S, C>): GoalEntry<S, C> {
  return parts;
}

/** Texts that change how the output is matched. */
function list(label: string): GoalEntry<Optional<string[]>, Optional<string[]>> {
  return {
    control: 'list',
    label,
    setting: ({ z, text }) => z.array(text).optional(),
    compiled: ({ z }) => z.array(z.string()).optional(),
    compile: (texts) => texts,
  };
}

/** A limit on something that a run uses. */
function allowance(
  label: string,
  used: (trace: Trace) => number,
  judge: Judge,
): GoalEntry<Optional<Allowance>, Optional<number>> {
  return {
    control: 'allowance',
    label,
    setting: ({ allowance }) => allowance.optional(),
    compiled: ({ count }) => count.optional(),
    compile: (most, { maze, trace }) =>
      most &&
      Math.ceil(most.plus + most.perSquare * maze.tiles.length + most.timesSolution * used(trace)),
    judge,
  };
}

function judgeMoves(isShortest: boolean): Judge {
  return ({ replies }, most) => {
    const events = replies.flatMap((reply) => reply.moveEvents);
    const mistake = { kind: 'too-many-moves', made: events.length, most, isShortest } as const;
    return events.length > most ? { mistake, events: events[most]! + 1 } : null;
  };
}

/** Ideas are judged over all of a line's runs, in judge-ideas.ts. */
function ideas(label: string): GoalEntry<Optional<Idea[]>, Optional<Idea[]>> {
  return {
    control: 'ideas',
    label,
    setting: (schemas) => schemas.ideas.optional(),
    compiled: (schemas) => schemas.ideas.optional(),
    compile: (names) => (names?.length ? names : undefined),
  };
}

/** Only here are winning and reaching Nemo two things. A game has its own rules about him. */
function hasPearlsAndNemo({ maze, trace }: JudgedRun): boolean {
  return !trace.game && maze.nemo !== null && countPearls(maze) > 0;
}

const ASPECTS = ['moves', 'output', 'ending', ...WORLD_ASPECTS] as const;

/** Judged in this order. A link's digest of its lesson rests on the order too, so add at the end. */
export const GOALS = {
  reach: entry({
    control: 'checkbox',
    label: 'Reach Nemo',
    setting: ({ z }) => z.boolean().default(true),
    compiled: ({ z }) => z.boolean(),
    compile: (on, run, { win }) => on && run.maze.nemo !== null && (!win || hasPearlsAndNemo(run)),
    judge: ({ maze, trace }) =>
      trace.found ? null : (trace.game ? explainLoss : explainMiss)(maze, trace),
  }),
  win: entry({
    control: 'checkbox',
    label: 'Win the game, or collect every pearl',
    setting: ({ z }) => z.boolean().default(false),
    compiled: ({ z }) => z.literal([true, false, 'pearls']).optional(),
    compile: (on, run) => (on && hasPearlsAndNemo(run) ? 'pearls' : on || undefined),
    judge: ({ maze, trace }, win) => judgeWin(maze, trace, win),
  }),
  /** Moves, output and ending are judged reply by reply in judge-case.ts, with the lists below. */
  match: entry({
    control: 'choices',
    label: "As in the solution's run",
    setting: ({ z }) => z.array(z.enum(ASPECTS)).default([]),
    compiled: ({ z }) => z.array(z.enum(ASPECTS)),
    compile: (aspects) => aspects,
    judge: ({ maze, trace, target }, aspects) =>
      compareWorld(maze, trace, target ?? maze, worldAspectsIn(aspects)),
  }),
  words: list('Compare only these phrases'),
  ignore: list('Leave out these lines'),
  alike: list('These lines count as one'),
  shortest: entry({
    control: 'checkbox',
    label: 'Take a shortest way',
    setting: ({ z }) => z.boolean().default(false),
    compiled: ({ count }) => count.optional(),
    compile: (on, { maze }) => (on ? (shortestPath(maze) ?? 0) : undefined),
    judge: judgeMoves(true),
  }),
  maxMoves: allowance('Limit the moves', ({ moves }) => tallyOf(moves).moves, judgeMoves(false)),
  maxLooks: allowance(
    'Limit the squares inspected',
    ({ looks }) => looks,
    ({ trace }, most) => {
      const mistake = { kind: 'too-many-looks', looks: trace.looks, most } as const;
      return trace.looks > most ? { mistake, events: eventCount(trace) } : null;
    },
  ),
  uses: ideas('Must use'),
  avoids: ideas('Must do without'),
  maxStatements: entry({
    control: 'count',
    label: 'Limit the statements',
    setting: ({ z }) => z.int().min(1).optional(),
    compiled: ({ count }) => count.optional(),
    compile: (most) => most,
  }),
  /** Each call is a case of its own, which holds what the solution returned. */
  calls: entry({
    control: 'calls',
    label: "Return the solution's results",
    setting: ({ calls }) => calls.optional(),
    compiled: ({ z }) => z.object({ value: z.json().optional(), shown: z.string() }).optional(),
    compile: (_, { trace }) => trace.returned,
    judge: ({ trace }, wanted) => compareResult(trace, wanted),
  }),
  /** Judged last, in teacher-check.ts, where the lesson has a check of its own. */
  check: entry({
    control: 'file',
    label: "Pass the lesson's own check",
    setting: ({ z }) => z.boolean().default(true),
    compiled: ({ z }) => z.boolean().optional(),
    compile: (on) => on || undefined,
  }),
};

type GoalName = keyof typeof GOALS;
type Form = 'setting' | 'compiled';
type GoalShape<F extends Form> = { [Name in GoalName]: ReturnType<(typeof GOALS)[Name][F]> };

export type GoalSettings = z.output<z.ZodObject<GoalShape<'setting'>>>;
/** A goal with its allowances worked out for one maze. */
export type Goal = z.output<z.ZodObject<GoalShape<'compiled'>>>;

const ENTRIES = Object.entries(GOALS) as [GoalName, GoalEntry<z.ZodType, z.ZodType>][];

export function goalShape<F extends Form>(form: F, schemas: Schemas): GoalShape<F> {
  return Object.fromEntries(
    ENTRIES.map(([name, goal]) => [name, goal[form](schemas)]),
  ) as GoalShape<F>;
}

type Same<A, B> = [A, B] extends [B, A] ? true : false;
type NameOfGoalSetAs<Value> = {
  [Name in GoalName]: Same<GoalSettings[Name], Value> extends true ? Name : never;
}[GoalName];

/** The names and labels of the goals that have this control, whose setting is a `Value`. */
export function goalsWith<Value>(control: Control): [NameOfGoalSetAs<Value>, string][] {
  return ENTRIES.flatMap(([name, goal]) =>
    goal.control === control ? [[name as never, goal.label]] : [],
  );
}

export function compileGoal(settings: GoalSettings, solution: JudgedRun): Goal {
  return Object.fromEntries(
    ENTRIES.map(([name, goal]) => [name, goal.compile(settings[name], solution, settings)]),
  ) as Goal;
}

/** The first part of the goal that a run misses. */
export function judgeGoal(goal: Goal, run: JudgedRun): Difference | null {
  for (const [name, { judge }] of ENTRIES) {
    const value = goal[name] ?? false;
    const difference = value !== false && judge?.(run, value);
    if (difference) return difference;
  }
  return null;
}
