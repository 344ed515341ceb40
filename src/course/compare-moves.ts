import { directionOfLetter, moveOf } from '../engine/moves';
import { squaresAlong } from '../engine/route';
import { neighbour, sameSquare, type Maze } from '../maze/maze';
import { EVENT, eventAt, type Trace } from '../program/trace';
import { bumpAt, firstMismatch, type Difference } from './difference';
import type { AnswerMistake } from './mistake';
import type { TracedReply } from './replies';

/** The events of the moves and bumps from `first` up to `end`. */
function triesBetween(trace: Trace, first: number, end: number): number[] {
  const tries: number[] = [];
  for (let index = first; index < end; index++) {
    const { kind, value } = eventAt(trace, index);
    if (kind === EVENT.move && moveOf(trace.moves[value]!).direction) tries.push(index);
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
  const from = squaresAlong(maze, earlier + expected.slice(0, index)).at(-1)!;

  const event = actual.moveEvents[index];
  const afterLastMove = (actual.moveEvents[index - 1] ?? actual.firstEvent - 1) + 1;
  const tries = triesBetween(
    trace,
    afterLastMove,
    event === undefined ? actual.endEvent : event + 1,
  );
  if (event !== undefined) {
    const went = directionOfLetter(actual.moves[index]!);
    const mistake: AnswerMistake = expected[index]
      ? { kind: 'wrong-move', from, went, wanted: directionOfLetter(expected[index]) }
      : { kind: 'extra-move', from, went, onNemo: sameSquare(from, maze.nemo) };
    return { mistake, events: event + 1, event, tries };
  }

  const wanted = directionOfLetter(expected[index]!);
  const [first] = tries;
  if (first !== undefined) {
    const bump = bumpAt(maze, from, directionOfLetter(trace.moves[eventAt(trace, first).value]!));
    const mistake: AnswerMistake = { kind: 'bump', bump, wanted };
    return { mistake, events: first + 1, event: first, tries, absent: true };
  }
  const missing = expected.length - index;
  const idle = index === 0 ? 'no-move' : 'stopped-early';
  const kind = missing === 1 && sameSquare(neighbour(from, wanted), maze.nemo) ? 'one-short' : idle;
  const mistake: AnswerMistake = { kind, at: from, made: index, missing, wanted };
  return { mistake, events: afterLastMove, absent: true };
}
