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
  /** The main file has run, and this is what a name that may be called stands for. */
  offer(name: string, value: unknown): void;
  main(exports: Record<string, unknown>): void;
  /** By probe: 1 once it has been passed. */
  passed: Uint8Array;
  /** By probe for recursion: how many calls of its function are under way. */
  underWay: Uint32Array;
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
  'offer',
  'main',
  'passed',
  'underWay',
] as const satisfies (keyof Hooks)[];

/** The last thing in the text of a function that uses `deep`, by which the sandbox knows it. */
export const DEEP_MARK = 'dory:deep';
