import { WAIT_LETTER } from '../../engine/route';
import { plural } from '../../program/problem';

/** As in Check, a move is one that takes Dory to another square. */
export interface Tally {
  moves: number;
  bumps: number;
  waits: number;
}

/** Counts these letters of a recording's `moves`, on top of `tally`. */
export function tallyOf(letters: string, tally: Tally = { moves: 0, bumps: 0, waits: 0 }): Tally {
  let { moves, bumps, waits } = tally;
  for (const letter of letters) {
    if (letter === WAIT_LETTER) waits++;
    else if (letter >= 'a') bumps++;
    else moves++;
  }
  return { moves, bumps, waits };
}

/** What took time and was no move, as in "2 bumps, 1 wait". */
export function describeDelays({ bumps, waits }: Tally): string {
  const parts = [bumps > 0 && plural(bumps, 'bump'), waits > 0 && plural(waits, 'wait')];
  return parts.filter(Boolean).join(', ');
}
