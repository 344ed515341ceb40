// How a learner's work grew. It is for a conversation, and no score rests on it.
import { strToU8 } from 'fflate';
import type { Files } from './lesson-source';
import type { Progress } from './progress';

/** Whose work a hand-in is. The id stays with them when they change their name or their computer. */
export interface Learner {
  id: string;
  /** Empty until they give one. */
  name: string;
}

/** Times are in milliseconds since 1970, by the learner's own clock. */
export interface PastVersion {
  id: string;
  savedAt: number;
  files: Files;
  passed?: boolean;
}

export type Happening =
  | { kind: 'check'; passed: boolean; score: number }
  /** Hints count from 1. */
  | { kind: 'hint'; number: number }
  | { kind: 'paste'; characters: number; lines: number };

export type WorkEvent = { id: string; at: number } & Happening;

/** As the browser keeps it. `before` is the lesson's best result before a Check, to undo that by. */
export type LoggedEvent = WorkEvent & { workspace: string; before?: Progress };

/** Of one workspace, oldest first. */
export interface WorkHistory {
  versions: PastVersion[];
  events: WorkEvent[];
}

/** By the name of the workspace. */
export type Histories = Record<string, WorkHistory>;

/** Of one course's histories, as JSON. */
export const MAX_HISTORY_BYTES = 2_000_000;
const MOST_VERSIONS = 40;
const MOST_EVENTS = 200;
/** So many of the newest versions are kept, however close together they are. */
const RECENT_VERSIONS = 5;

const sizes = new WeakMap<object, number>();

/** As JSON in UTF-8, with a comma. Thinning asks for the same version's many times. */
function bytesOf(value: object): number {
  if (!sizes.has(value)) sizes.set(value, strToU8(JSON.stringify(value)).length + 1);
  return sizes.get(value)!;
}

/** Passes come first. Of the old versions, one before a long pause tells the most. */
function mostTellingFirst(versions: PastVersion[]): PastVersion[] {
  const newestFirst = versions.toReversed();
  const passes = newestFirst.filter(({ passed }) => passed);
  const beforePauses = versions
    .map((version, at) => ({
      version,
      pause: (versions[at + 1] ?? version).savedAt - version.savedAt,
    }))
    .sort((a, b) => b.pause - a.pause)
    .map(({ version }) => version);
  return [
    ...new Set([
      ...newestFirst.slice(0, 1),
      ...passes.slice(0, 1),
      ...passes.slice(-1),
      ...versions.slice(0, 1),
      ...passes,
      ...newestFirst.slice(0, RECENT_VERSIONS),
      ...beforePauses,
    ]),
  ];
}

/** Those of `all`, in their own order, that are first in `ranked` and fit. */
function thatFit<T extends object>(all: T[], ranked: T[], most: number, bytes: number): T[] {
  const kept = new Set<T>();
  for (const each of ranked.slice(0, most)) {
    if ((bytes -= bytesOf(each)) < 0) break;
    kept.add(each);
  }
  return all.filter((each) => kept.has(each));
}

const totalBytes = (all: object[]): number => all.reduce((sum, each) => sum + bytesOf(each), 0);

function thinned({ versions, events }: WorkHistory, bytes: number): WorkHistory {
  const checksLast = events
    .toReversed()
    .sort((a, b) => Number(a.kind === 'check') - Number(b.kind === 'check'));
  const keptEvents = thatFit(events, checksLast, MOST_EVENTS, bytes / 3);
  const left = bytes - totalBytes(keptEvents);
  return {
    versions: thatFit(versions, mostTellingFirst(versions), MOST_VERSIONS, left),
    events: keptEvents,
  };
}

/** Fits a course's histories in their limit. The largest give way first. */
export function thinHistories(histories: Histories): Histories {
  for (let share = MAX_HISTORY_BYTES; ; share = Math.floor(share * 0.7)) {
    const kept = Object.entries(histories)
      .map(([key, history]) => [key, thinned(history, share)] as const)
      .filter(([, { versions, events }]) => versions.length + events.length > 0);
    const parts = kept.flatMap(([key, { versions, events }]) => [
      { [key]: { versions: [], events: [] } },
      ...versions,
      ...events,
    ]);
    if (totalBytes(parts) <= MAX_HISTORY_BYTES) return Object.fromEntries(kept);
  }
}
