import type { Game } from '../../engine/world';
import type { Maze } from '../../maze/maze';
import type { AbilityName } from '../abilities';
import type { Thrown } from '../advice/thrown';
import type { Budget, LimitName } from '../limits';
import type { Recording } from '../trace';

/** A run is a pure function of these and the program. */
export interface Setting {
  maze: Maze;
  game?: Game;
  abilities: readonly AbilityName[];
  seed: number;
  /** The lines that prompt() returns, in order. */
  input: string[];
  budget: Budget;
  /** Sites whose steps are listed in the recording's `breaks`. */
  breakpoints?: number[];
}

/** Just before a step runs, or just after a number of events have happened. */
export type Moment = { step: number } | { events: number };

export interface Job extends Setting {
  code: string;
  siteCount: number;
  /** Ends the run at that moment with its frames, and those from before the step `since`. */
  inspect?: { moment: Moment; since: number };
}

export interface FrameSnapshot {
  site: number;
  /** How many frames are below this one. */
  depth: number;
  variables: [name: string, value: string][];
}

/** Why the sandbox ended a run, before it is put into words. */
export type Halt =
  | { kind: 'finished' }
  | { kind: 'needs-input'; prompt: string }
  | { kind: 'thrown'; thrown: Thrown }
  | { kind: 'refused'; message: string }
  | { kind: 'limit'; limit: LimitName }
  | { kind: 'stopped' };

export interface Outcome {
  halt: Halt;
  /** For a job that inspects: the call stack, innermost first, at `since` and at the moment. */
  before?: FrameSnapshot[];
  frames?: FrameSnapshot[];
}

/** A run reports as it goes, so that little is lost if its worker has to be ended. */
export type SandboxMessage =
  | { kind: 'progress'; part: Recording }
  | { kind: 'done'; outcome: Outcome }
  | { kind: 'failed'; message: string };
