import type { News } from '../engine/news';
import type { Game, Outcome } from '../engine/world';
import type { Square } from '../maze/maze';
import type { Json } from './job';
import type { LimitName } from './limits';
import type { Problem } from './problem';

export const EVENT = { move: 0, mark: 1, print: 2, prompt: 3, typed: 4, found: 5 } as const;
export type EventKind = (typeof EVENT)[keyof typeof EVENT];

/** An event is four numbers in a row, so that a million of them stay small and quick to send. */
const EVENT_SIZE = 4;
/** A mark's value is its square's index times this, plus its colour's index. */
export const MARK_COLORS = 256;

export interface TraceEvent {
  kind: EventKind;
  site: number;
  /** The step during which it happened. Steps count from 1. */
  step: number;
  /** A move: its index in `moves`. Text: the length of `output` after it. */
  value: number;
}

export type Ending =
  | { kind: 'finished' }
  | { kind: 'needs-input'; prompt: string }
  | { kind: 'error'; problem: Problem }
  | { kind: 'limit'; limit: LimitName; problem: Problem; stuckOn?: Square[] }
  | { kind: 'stopped' };

export interface Returned {
  /** Null also stands for nothing. Unset where the value is not plain data, as NaN or a function. */
  value?: Json;
  /** As the program's language writes it, cut to a length that suits a message. */
  shown: string;
  /** It has no `value` because it is past the limits for a result. */
  isTooLarge?: boolean;
}

/** Everything that a run did. */
export interface Recording {
  events: Int32Array;
  /** A letter a tick, which engine/moves.ts reads. */
  moves: string;
  /** The console as shown, prompts and typed lines included. */
  output: string;
  /** What the engine announced, and where its line starts in `output`. */
  news: (News & { outputAt: number })[];
  /** Of the marks. */
  colors: string[];
  /** The colours that the letters for painting stand for. */
  paints: string[];
  /** The steps at which a breakpoint was reached. */
  breaks: number[];
  found: boolean;
  /** With the maze, `moves` and `paints`, this gives every world of the run again. */
  game?: Game;
  outcome: Outcome;
  /** The total of the score. */
  points: number;
  /** How many of `moves` the program made, if it ended before its game. The rest are waits. */
  endedAt?: number;
  /** How many different squares the program looked at. */
  looks: number;
  steps: number;
  work: number;
  /** What the setting's `call` gave back, if it did come back. */
  returned?: Returned;
  /** How many events came before the setting's `call`. Unset if the run never got to it. */
  calledAt?: number;
  /** At a limit: the sites of the calls that had not returned. */
  openCalls?: number[];
  /** The indexes of the program's probes that it passed. Unset if it was ended from outside. */
  probes?: number[];
  /** Where the program was last seen. */
  site: number;
  /** If the run was ended in a loop that would not end. `isNested` if it is inside another. */
  endlessLoop?: { site: number; isNested: boolean };
}

export interface Trace extends Recording {
  ending: Ending;
}

export function eventCount(trace: Recording): number {
  return trace.events.length / EVENT_SIZE;
}

export function eventAt({ events }: Recording, index: number): TraceEvent {
  const at = index * EVENT_SIZE;
  const kind = events[at] as EventKind;
  return { kind, site: events[at + 1]!, step: events[at + 2]!, value: events[at + 3]! };
}

export function isText(kind: EventKind): boolean {
  return kind !== EVENT.move && kind !== EVENT.mark;
}

export function problemOf(ending: Ending): Problem | null {
  return 'problem' in ending ? ending.problem : null;
}

/** It was ended from outside or by the clock, so running it again would not end at the same step. */
export function isCutShort({ ending }: Trace): boolean {
  return ending.kind === 'stopped' || (ending.kind === 'limit' && ending.limit === 'clock');
}

const NOTHING_YET: Omit<Recording, 'events' | 'moves' | 'output' | 'news' | 'breaks'> = {
  colors: [],
  paints: [],
  found: false,
  outcome: 'playing',
  points: 0,
  looks: 0,
  steps: 0,
  work: 0,
  site: 0,
};

/** Joins the parts of a run, each holding what was new since the one before. */
export function joinRecordings(parts: Recording[]): Recording {
  const events = new Int32Array(parts.reduce((sum, part) => sum + part.events.length, 0));
  let filled = 0;
  for (const part of parts) {
    events.set(part.events, filled);
    filled += part.events.length;
  }
  return {
    ...(parts.at(-1) ?? NOTHING_YET),
    events,
    moves: parts.map((part) => part.moves).join(''),
    output: parts.map((part) => part.output).join(''),
    news: parts.flatMap((part) => part.news),
    breaks: parts.flatMap((part) => part.breaks),
  };
}

/** The trace of a program that never started. */
export function emptyTrace(ending: Ending): Trace {
  return { ...joinRecordings([]), ending };
}
