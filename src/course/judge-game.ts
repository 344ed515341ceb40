import { directionOfLetter, moveOf, tallyOf } from '../engine/moves';
import { catchIn } from '../engine/news';
import { pearlsOf } from '../engine/pearls';
import { squaresAlong, worldAfter } from '../engine/route';
import { wayTowards } from '../engine/ways';
import type { World } from '../engine/world';
import type { Maze } from '../maze/maze';
import { shortestPath } from '../maze/shortest-path';
import { eventCount, type Trace } from '../program/trace';
import { bumpAt, type Difference } from './difference';
import type { Loss } from './mistake';

/** In a short route a bump is likely the mistake. In a search, bumps are how Dory feels her way. */
const SHORT_ROUTE = 20;

function lossIn(maze: Maze, world: World, moves: string): Loss {
  const { dory, hunt, found, outcome } = world;
  if (outcome === 'lost') {
    if (hunt) return { kind: 'lost-lives', caught: catchIn(world), pearls: world.pearlsLeft };
    const movesAway = found ? null : wayTowards(maze, dory, maze.nemo ?? dory).length - 1;
    const { bumps } = tallyOf(moves);
    return { kind: 'lost-race', movesAway, bumps, shortest: shortestPath(maze) };
  }
  const pearls = maze.nemo && !hunt ? [] : pearlsOf(maze, world.taken);
  return pearls[0]
    ? { kind: 'pearls-left', pearls: pearls.length, first: pearls[0] }
    : { kind: 'no-nemo', isGame: true, at: dory };
}

/** Why a run did not win its level. */
export function explainLoss(maze: Maze, trace: Trace): Difference {
  const { game, moves, endedAt } = trace;
  const loss = lossIn(maze, worldAfter({ maze, game }, moves), moves);
  const events = eventCount(trace);
  if (endedAt === undefined) return { mistake: loss, events };
  const made = tallyOf(moves.slice(0, endedAt)).moves;
  return { mistake: { kind: 'left-game', made, loss }, events };
}

/** `'pearls'` asks for every pearl in a plain maze that the engine counts as won on finding Nemo. */
export function judgeWin(maze: Maze, trace: Trace, win: boolean | 'pearls'): Difference | null {
  if (win !== 'pearls') return trace.outcome === 'won' ? null : explainLoss(maze, trace);
  const [first, ...more] = pearlsOf(maze, worldAfter({ maze }, trace.moves).taken);
  if (!first) return null;
  const mistake = { kind: 'pearls-left', pearls: more.length + 1, first } as const;
  return { mistake, events: eventCount(trace) };
}

/** Why a run with no game did not find Nemo. */
export function explainMiss(maze: Maze, trace: Trace): Difference {
  const { moves, ending } = trace;
  const squares = squaresAlong(maze, moves);
  const letters = moves.length <= SHORT_ROUTE ? [...moves] : [];
  const index = letters.findIndex((letter) => moveOf(letter).kind === 'bump');
  const bump =
    index < 0 ? undefined : bumpAt(maze, squares[index]!, directionOfLetter(moves[index]!));
  const at = tallyOf(moves).moves > 0 ? squares.at(-1)! : null;
  const asks = ending.kind === 'needs-input';
  return { mistake: { kind: 'no-nemo', isGame: false, at, asks, bump }, events: eventCount(trace) };
}
