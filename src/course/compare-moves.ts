import { squaresAlong, WAIT_LETTER } from '../engine/route';
import { sightAt } from '../engine/world';
import { describeSquare, directionOfLetter, neighbour, sameSquare, type Maze } from '../maze/maze';
import { plural } from '../program/problem';
import { EVENT, eventAt, type Trace } from '../program/trace';
import { firstMismatch, type Difference } from './difference';
import type { TracedReply } from './replies';

/** The events of the moves and bumps from `first` up to `end`. */
function triesBetween(trace: Trace, first: number, end: number): number[] {
  const tries: number[] = [];
  for (let index = first; index < end; index++) {
    const { kind, value } = eventAt(trace, index);
    if (kind === EVENT.move && trace.moves[value] !== WAIT_LETTER) tries.push(index);
  }
  return tries;
}

/** `earlier` holds the moves that succeeded before this reply. */
export function compareMoves(
  maze: Maze,
  trace: Trace,
  earlier: string,
  actual: TracedReply,
  expected: string,
): Difference | null {
  const index = firstMismatch(actual.moves, expected);
  if (index < 0) return null;
  const square = squaresAlong(maze, earlier + expected.slice(0, index)).at(-1)!;
  const where = describeSquare(square);
  const wanted = expected[index] && directionOfLetter(expected[index]);

  const event = actual.moveEvents[index];
  const afterLastMove = (actual.moveEvents[index - 1] ?? actual.firstEvent - 1) + 1;
  const tries = triesBetween(
    trace,
    afterLastMove,
    event === undefined ? actual.endEvent : event + 1,
  );
  if (event !== undefined) {
    const went = directionOfLetter(actual.moves[index]!);
    const onNemo = sameSquare(square, maze.nemo) ? ', on Nemo' : '';
    const should = wanted ? `gone ${wanted}` : `stayed there${onNemo}`;
    const message = `Dory went ${went} from ${where}, but she should have ${should}.`;
    const gist = wanted ? `go ${went} instead of ${wanted}` : 'swim on instead of stopping';
    return { message, gist, events: event + 1, event, tries };
  }

  const short = plural(expected.length - index, 'move');
  const next = `Next she should have gone ${wanted}.`;
  const [bump] = tries;
  if (bump !== undefined) {
    const tried = directionOfLetter(trace.moves[eventAt(trace, bump).value]!);
    const sight = sightAt(maze, neighbour(square, tried));
    const message = `Dory tried to go ${tried} from ${where}, bumped into the ${sight} and got no further. ${next}`;
    return {
      message,
      gist: 'bump into something and get no further',
      events: bump + 1,
      event: bump,
      tries,
      absent: true,
      instead: `From ${where} she should have gone ${wanted}.`,
    };
  }
  const message =
    index === 0
      ? `Dory did not move from ${where}. She should have gone ${wanted}.`
      : `Dory stopped at ${where}, ${short} short. ${next}`;
  const last = wanted && expected.length - index === 1 ? neighbour(square, wanted) : null;
  const idle = index === 0 ? 'leave Dory where she is' : 'stop too early';
  const gist = last && sameSquare(last, maze.nemo) ? 'stop one square short' : idle;
  return { message, gist, events: afterLastMove, absent: true };
}
