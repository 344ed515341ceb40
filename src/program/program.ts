import type { AbilityName } from './abilities';
import type { Place, Problem, Warning } from './problem';

/** The editor's own text has these, and a quick fix counts its characters. */
export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

export interface Source {
  /** The file whose default export is the controller. */
  entry: string;
  /** Text by path, such as `queue.ts` or `search/queue.ts`. */
  files: Record<string, string>;
}

/** A statement, loop or call that the compiled program reports as it reaches it. */
export interface Site extends Place {
  /** The function that it is in, for the call stack. */
  owner: string;
  /** What its function may recurse through that has the lower limit, such as "a constructor". */
  route?: string;
  /** A step is counted here, so a run can pause here. */
  isStep?: boolean;
  /** At a step of an inspectable build: those in sight, the innermost function's first. */
  variables?: VariableInSight[];
}

export interface VariableInSight {
  name: string;
  /** The same wherever this one declaration is in sight. */
  key: string;
  /** The function that the site is in declares it. */
  isOwn: boolean;
}

/** The owner of a site that is in no function. */
export const TOP_OF_FILE = 'top of file';

export interface Program {
  code: string;
  /** Site 0 is the top of the entry file. */
  sites: Site[];
  warnings: Warning[];
}

export type Compiled =
  | { kind: 'program'; program: Program }
  | { kind: 'problem'; problem: Problem; warnings: Warning[] };

export interface CompileOptions {
  abilities: readonly AbilityName[];
  /** Lets a run show its variables. It is slower, and counts the same steps at the same sites. */
  inspectable?: boolean;
}

export type Compile = (source: Source, options: CompileOptions) => Promise<Compiled>;

/** What instrumented code calls. In its text each name has HOOK_PREFIX in front. */
export interface Hooks {
  /** A statement is about to run. */
  step(site: number, scope?: Scope): void;
  /** A call is about to be made from a later line of the current statement. */
  at(site: number): void;
  /** `weight` is 0 for an inline callback, which does not count as a level of recursion. */
  enter(weight: number): void;
  leave(weight: number): void;
  /** A loop starts. It counts its own rounds. */
  loop(site: number): OpenLoop;
  endLoop(loop: OpenLoop): void;
  thrown(error: unknown): unknown;
  /** Runs a recursive function's body, which yields its calls and so needs no native stack. */
  deep(body: (...args: unknown[]) => Routine, self: unknown, args: ArrayLike<unknown>): unknown;
  call(callee: unknown, self: unknown): (...args: unknown[]) => Call;
  /** As `call`, for `self?.method(…)`. */
  maybe(callee: unknown, self: unknown): ((...args: unknown[]) => Call) | undefined;
  main(controller: unknown): void;
}

export interface OpenLoop {
  site: number;
  rounds: number;
  /** The loop around it, in its own function or in a caller. */
  outer: OpenLoop | null;
}

/** A reader for each of a site's variables. One that is not yet declared throws. */
export type Scope = () => (() => unknown)[];
export type Call = [callee: unknown, self: unknown, args: unknown[]];
export type Routine = Generator<Call | undefined, unknown, unknown>;

export const HOOK_PREFIX = '__dory_';
export const HOOK_NAMES = [
  'step',
  'at',
  'enter',
  'leave',
  'loop',
  'endLoop',
  'thrown',
  'deep',
  'call',
  'maybe',
  'main',
] as const satisfies (keyof Hooks)[];

/** The last thing in the text of a function that uses `deep`, by which the sandbox knows it. */
export const DEEP_MARK = 'dory:deep';
