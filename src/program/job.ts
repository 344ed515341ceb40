import type { Game } from '../engine/world';
import type { Maze } from '../maze/maze';
import type { AbilityName } from './abilities';
import type { Budget, LimitName } from './limits';
import type { Cause } from './problem';
import type { Recording } from './trace';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A call of a function at the top of the main file, or of its default export if `name` is null. */
export interface Call {
  name: string | null;
  args: Json[];
}

/** A run is a pure function of these and the program. */
export interface Setting {
  maze: Maze;
  game?: Game;
  abilities: readonly AbilityName[];
  /** A failed move, take or put ends the run. */
  strict?: boolean;
  /** Text may not be run as code, since its statements and ideas could not be counted. */
  forbidsEval?: boolean;
  seed: number;
  /** The lines that prompt() returns, in order. */
  input: string[];
  budget: Budget;
  /** Made once the program's files have run, in place of the call of its controller. */
  call?: Call;
  /** Sites whose steps are listed in the recording's `breaks`. */
  breakpoints?: number[];
  /** Quicker, since the run does not keep saying where it is. A limit may name the wrong line. */
  quiet?: boolean;
}

export type Moment =
  /** Just before this step. With `within`, before the first from there in that call or an older one. */
  | { kind: 'step'; step: number; within?: number }
  /** Just after this many events have happened. */
  | { kind: 'events'; events: number }
  /** After the last statement, or where the run was ended. */
  | { kind: 'end' };

export interface Question {
  moment: Moment;
  /** Of the call whose variables are wanted. Unset is the innermost. */
  depth?: number;
}

export interface Job extends Setting {
  /** The program's entry file, which tells its language. */
  entry: string;
  code: string;
  siteCount: number;
  probeCount: number;
  /** Ends the run at that moment, with a snapshot. */
  inspect?: Question;
}

export interface CallSnapshot {
  /** Calls are numbered in the order that they are made. */
  call: number;
  site: number;
  /** The step of the statement that it is in, and that of its statement before, or 0. */
  step: number;
  previous: number;
}

export interface Snapshot {
  /** Null unless the run reached a moment of the kind `step`. */
  stoppedBefore: number | null;
  /** Outermost first. */
  calls: CallSnapshot[];
  /** The values of the variables in sight at this site. Null for one that is not to be shown. */
  shown: { depth: number; site: number; values: (string | null)[] };
}

/** The language's worker has put it into plain words, since it alone knows its engine's wording. */
export interface ErrorHalt {
  kind: 'thrown' | 'refused';
  message: string;
  cause?: Cause;
}

/** Why the sandbox ended a run, before it is given a place in the program. */
export type Halt =
  | { kind: 'finished' }
  | { kind: 'needs-input'; prompt: string }
  | ErrorHalt
  | { kind: 'limit'; limit: LimitName }
  | { kind: 'stopped' };

export interface Outcome {
  halt: Halt;
  /** For a job that inspects. */
  snapshot?: Snapshot;
}

/** A language's sandbox. */
export type RunJob = (job: Job, report: (part: Recording) => void) => Promise<Outcome>;

/** An entry file alone has its language's sandbox made ready. */
export type SandboxRequest = Job | Pick<Job, 'entry'>;

/** A run reports as it goes, so that little is lost if its worker has to be ended. */
export type SandboxMessage =
  | { kind: 'progress'; part: Recording }
  | { kind: 'done'; outcome: Outcome }
  | { kind: 'failed'; message: string };

/** The inside of a sandbox worker: returns what to call with each request that arrives. */
export function serveJobs(
  sandboxFor: (entry: string) => Promise<RunJob>,
  post: (message: SandboxMessage) => void,
): (request: SandboxRequest) => void {
  return (request) => {
    const loading = sandboxFor(request.entry);
    // A failure to load is reported with the first job.
    if (!('code' in request)) return void loading.catch(() => {});
    loading
      .then((run) => run(request, (part) => post({ kind: 'progress', part })))
      .then((outcome) => post({ kind: 'done', outcome }))
      .catch((error: Error) => post({ kind: 'failed', message: error.message }));
  };
}
