import type { Maze, Square } from '../maze/maze';
import { LIMITS, type Budget, type LimitName } from './limits';
import { formatCount, quote, type Problem } from './problem';
import { TOP_OF_FILE, type Site } from './program';
import { EVENT, eventAt, eventCount, type Recording } from './trace';
import { findStuck, type Stuck } from './stuck';

export interface LimitedRun {
  limit: LimitName;
  budget: Budget;
  maze: Maze;
  recording: Recording;
  sites: Site[];
}

const TOO_SLOW =
  'It took too long on this computer. If that is busy, try again. Otherwise look for a very slow call, or a loop of them.';
const FOUND_ALREADY = 'Dory had already found Nemo, so make the loop end there.';
const OVER_ALREADY = 'The level was already over, so make the loop end when maze.isDone() is true.';
const MUST_RETURN =
  'A function that calls itself needs a case in which it returns without calling, and must get there.';
const OTHER_ROUTES =
  'That limit holds for recursion through a constructor, getter, setter, generator, async function, “super”, a callback of a method such as “sort”, or a function that is called by another name than its own. It also holds for a value nested very deep.';
const ASK_AGAIN =
  'The program asked for a line, but never again while it was stuck: “prompt” may belong inside the loop.';

function nameOfLimit({ limit, budget }: LimitedRun, { route }: Site): string {
  switch (limit) {
    case 'work':
      return `the limit of ${formatCount(budget.work)} steps`;
    case 'clock':
      return 'the time limit';
    case 'moves':
      return `the limit of ${formatCount(budget.moves)} moves, bumps and waits`;
    case 'marks':
      return `the limit of ${formatCount(LIMITS.marks)} marks`;
    case 'console':
      return "the console's limit of 10,000 lines or 1 MB";
    case 'memory':
      return 'the memory limit of 256 MB';
    case 'recursion':
      return `the recursion limit of ${formatCount(LIMITS.recursion)} calls`;
    case 'nestedCalls':
      return `the lower limit of ${LIMITS.nestedCalls} calls${route ? ` for recursion through ${route}` : ' inside one another'}`;
  }
}

/** The function that the run was in. A callback has no name, so the function around it is given. */
function functionAt({ sites, recording }: LimitedRun): string | null {
  const { owner } = sites.findLast(
    (site, index) => index <= recording.site && site.owner !== 'callback',
  )!;
  return owner === TOP_OF_FILE ? null : owner;
}

function adviceOnLoop({ recording, sites }: LimitedRun, blamed: Site): string {
  const loop = recording.endlessLoop && sites[recording.endlessLoop.site];
  if (!loop) return 'Look for a loop that never ends, or for calls that keep multiplying.';
  const where = `line ${loop.line}${loop.file === blamed.file ? '' : ` of ${loop.file}`}`;
  return `The loop on ${where} never ends, or takes too many rounds: something in it must make its condition false.`;
}

function adviceFor(run: LimitedRun, stuck: Stuck | null, blamed: Site): string {
  const { limit, recording } = run;
  switch (limit) {
    case 'clock':
      return TOO_SLOW;
    case 'memory':
      return 'Look for an array or a string that keeps growing.';
    case 'recursion':
      return MUST_RETURN;
    case 'nestedCalls':
      if (!blamed.route) return `${OTHER_ROUTES} ${MUST_RETURN}`;
      return `${MUST_RETURN} If it is meant to go deeper, use a loop, or recursion that does not go through ${blamed.route}.`;
  }
  if (stuck && recording.found) return FOUND_ALREADY;
  if (recording.outcome !== 'playing' && !recording.found && limit !== 'marks') return OVER_ALREADY;
  if (stuck?.kind === 'pushing') return 'When a move is blocked, try another way or end the loop.';
  if (stuck) return 'Make her choose differently when she comes back to a square.';
  if (limit === 'moves') return 'Look for a loop that never ends, or for a shorter way.';
  return adviceOnLoop(run, blamed);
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

export function explainLimit(run: LimitedRun): { problem: Problem; stuckOn?: Square[] } {
  const { limit, maze, recording, sites } = run;
  const stuck = limit === 'memory' ? null : findStuck(maze, recording);
  const recursed = limit === 'recursion' || limit === 'nestedCalls';
  const moving = stuck && !recursed ? stuck.sites.map((site) => sites[site]!) : [];
  // Where several lines take turns to move, it is not known which of them is wrong.
  const isOneLine = new Set(moving.map(({ file, line }) => `${file}:${line}`)).size === 1;
  const loop = limit === 'work' || moving.length > 0 ? recording.endlessLoop?.site : undefined;
  const inLoop = !isOneLine && loop !== undefined;
  const blamed = inLoop ? sites[loop]! : (moving[0] ?? sites[recording.site] ?? sites[0]!);
  const { file, line, column } = blamed;
  const reached = nameOfLimit(run, blamed);

  let cause = `The program was stopped on line ${line}, at ${reached}.`;
  if (recursed) {
    const name = functionAt(run);
    cause = `The program was stopped on line ${line}${name ? `, in ${quote(name)}` : ''}, at ${reached}.`;
    if (stuck) cause += ` ${stuck.what}.`;
  } else if (stuck) {
    cause = `${stuck.what}, ${inLoop ? 'in the loop ' : ''}on line ${line}, and was stopped at ${reached}.`;
  }
  const advice = adviceFor(run, stuck, blamed) + (stoppedAsking(run, stuck) ? ` ${ASK_AGAIN}` : '');
  const problem: Problem = { kind: 'limit', file, line, column, message: `${cause} ${advice}` };
  return { problem, ...(stuck && { stuckOn: stuck.squares }) };
}
