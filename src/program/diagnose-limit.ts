import type { Maze } from '../maze/maze';
import type { LimitName } from './limits';
import { TOP_OF_FILE, type Site } from './program';
import { findStuck, type Stuck } from './stuck';
import { EVENT, eventAt, eventCount, type Recording } from './trace';

interface LimitedRun {
  limit: LimitName;
  maze: Maze;
  recording: Recording;
  sites: Site[];
}

/** Why a run reached a limit, as far as its recording tells. */
export interface Diagnosis {
  limit: LimitName;
  blamed: Site;
  /** The loop that never ended. It is also `blamed` where no one line in it can be. */
  loop?: Site;
  blamesLoop: boolean;
  stuck: Stuck | null;
  /** Set where calls went too deep, or were on their way there. */
  recursion: { inFunction: string | null } | null;
  /** What had been settled while the program went on. */
  settled: 'found' | 'over' | null;
  stoppedAsking: boolean;
}

/** A callback has no name, so the function around it is given. */
function functionAt(sites: Site[], at: number): string | null {
  const { owner } = sites.findLast((site, index) => index <= at && site.owner !== 'callback')!;
  return owner === TOP_OF_FILE ? null : owner;
}

/** So many open calls from one site explain why Dory is stuck, if no loop does. */
const MIN_CALLS_WHEN_STUCK = 8;
/** Recursion that works goes no deeper than this, or than the maze has squares. */
const USUAL_DEPTH = 100;

/** The call of a recursion without end, which used up the moves or the console before the stack. */
function endlessCall({ limit, maze, recording }: LimitedRun, stuck: Stuck | null): number | null {
  if (limit !== 'moves' && limit !== 'console') return null;
  const counts = new Map<number, number>();
  for (const site of recording.openCalls ?? []) counts.set(site, (counts.get(site) ?? 0) + 1);
  const [site = null, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const explainsStuck = stuck && !recording.endlessLoop && count >= MIN_CALLS_WHEN_STUCK;
  return explainsStuck || count > Math.max(USUAL_DEPTH, maze.tiles.length) ? site : null;
}

/** It read a line, and spent most of the run after that in a loop that no other loop is around. */
function stoppedAsking({ limit, recording }: LimitedRun, stuck: Stuck | null): boolean {
  const looped = limit === 'work' || limit === 'console' || (limit === 'moves' && stuck);
  if (!looped || recording.endlessLoop?.isNested !== false) return false;
  for (let index = eventCount(recording) - 1; index >= 0; index--) {
    const { kind, step } = eventAt(recording, index);
    if (kind === EVENT.typed) return step < recording.steps / 2;
  }
  return false;
}

function settledIn({ limit, recording }: LimitedRun, stuck: Stuck | null): Diagnosis['settled'] {
  if (recording.found) return stuck && 'found';
  return recording.outcome !== 'playing' && limit !== 'marks' ? 'over' : null;
}

export function diagnoseLimit(run: LimitedRun): Diagnosis {
  const { limit, maze, recording, sites } = run;
  const stuck = limit === 'memory' ? null : findStuck(maze, recording);
  const call = endlessCall(run, stuck);
  const site = call ?? recording.site;
  const recursed = call !== null || limit === 'recursion' || limit === 'nestedCalls';
  const moving = stuck && !recursed ? stuck.sites.map((index) => sites[index]!) : [];
  // Where several lines take turns to move, it is not known which of them is wrong.
  const isOneLine = new Set(moving.map(({ file, line }) => `${file}:${line}`)).size === 1;
  const loop = recording.endlessLoop ? sites[recording.endlessLoop.site] : undefined;
  const blamesLoop = !!loop && !isOneLine && (limit === 'work' || moving.length > 0);
  return {
    limit,
    blamed: blamesLoop ? loop : (moving[0] ?? sites[site] ?? sites[0]!),
    loop,
    blamesLoop,
    stuck,
    recursion: recursed ? { inFunction: functionAt(sites, site) } : null,
    settled: settledIn(run, stuck),
    stoppedAsking: stoppedAsking(run, stuck),
  };
}
