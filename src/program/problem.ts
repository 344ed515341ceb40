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

export interface Problem extends Place {
  message: string;
  /** How many characters to underline. Without it, the rest of the line is. */
  length?: number;
  /** Given only where there is one right way to mend it. */
  fix?: { title: string; edits: Edit[] };
}

export type Position = Pick<Place, 'line' | 'column'>;

/** Tells the exception that a warning foresees from any other. */
export interface Forecast {
  /** Words in the exception's message. */
  raises: string;
  /** The run last reported a place in this stretch. */
  from: Position;
  to: Position;
}

export interface Warning extends Problem {
  /** Set if running this place throws, and this message says why better than the exception. */
  forecast?: Forecast;
}

/** Thrown while compiling, and turned into the run's problem. */
export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Small counts spare the first screen the loading of locale data, which takes about a frame. */
export function formatCount(count: number): string {
  return count < 1000 ? String(count) : count.toLocaleString('en-US');
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** The learner's problem behind an exception of the compiler. Anything else is thrown on. */
export function problemBehind(error: unknown, file: string): Problem {
  if (error instanceof ProblemError) return error.problem;
  // Parsing or walking a tree some thousands of levels deep overflows the stack.
  if (!(error instanceof RangeError)) throw error;
  const message = 'This code is nested too deeply to be read. Split it into smaller statements.';
  return { file, line: 1, column: 1, message };
}
