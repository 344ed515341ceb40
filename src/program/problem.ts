/** A place in the learner's own text, counted from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** Replaces the characters from `start` up to `end` in the problem's file. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** What is wrong, as far as a warning and the failure of a run must be known for the same. */
export interface Cause {
  /** An `exception` is known by a `name` that holds its class and its place. */
  kind:
    | 'unknown-name'
    | 'not-a-function'
    | 'no-value'
    | 'missing-argument'
    | 'not-offered'
    | 'exception';
  /** The name that it is about, where that is known. */
  name?: string;
  /** An unknown name that is given a value needs other advice than one that is read. */
  isAssigned?: boolean;
}

export interface Problem extends Place {
  /** Only `compile` keeps a program from running. The last three end a run. */
  kind: 'compile' | 'warning' | 'thrown' | 'refused' | 'limit';
  cause?: Cause;
  message: string;
  /** How many characters to underline. Without it, the rest of the line is. */
  length?: number;
  /** Given only where there is one right way to mend it. */
  fix?: { title: string; edits: Edit[] };
}

export type Position = Pick<Place, 'line' | 'column'>;

/** Where a run will last have reported its place, when it throws for a warning's cause. */
export interface Forecast {
  from: Position;
  to: Position;
}

export interface Warning extends Problem {
  /** Set if running this place throws, and this message says why better than the exception. */
  forecast?: Forecast;
}

/** Thrown while compiling, and turned into the run's problem. */
export class ProblemError extends Error {
  readonly problem: Problem;

  constructor(problem: Omit<Problem, 'kind'>) {
    super(problem.message);
    this.problem = { ...problem, kind: 'compile' };
  }
}

/** Whether a problem that was found by reading says what the fault of a Run has already said. */
export function repeats({ kind, cause, message }: Problem, fault: Problem): boolean {
  if (fault.kind === 'compile') return kind === 'compile' || message === fault.message;
  const fields = ['kind', 'name', 'isAssigned'] as const;
  return !!cause && fields.every((field) => cause[field] === fault.cause?.[field]);
}

/** Small counts spare the first screen the loading of locale data, which takes about a frame. */
export function formatCount(count: number): string {
  return count < 1000 ? String(count) : count.toLocaleString('en-US');
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

const MAX_QUOTED = 50;

/** Code as a message shows it: on one line, and short. */
export function quote(code: string): string {
  const line = code.replace(/\s+/g, ' ');
  return `“${line.length > MAX_QUOTED ? `${line.slice(0, MAX_QUOTED)}…` : line}”`;
}

/** The learner's problem behind an exception of the compiler. Anything else is thrown on. */
export function problemBehind(error: unknown, file: string): Problem {
  if (error instanceof ProblemError) return error.problem;
  // Parsing or walking a tree some thousands of levels deep overflows the stack.
  if (!(error instanceof RangeError)) throw error;
  const message = 'This code is nested too deeply to be read. Split it into smaller statements.';
  return { kind: 'compile', file, line: 1, column: 1, message };
}
