import { DIRECTIONS, type Direction } from '../maze/maze';

/** What Dory did in one tick. */
export type Move =
  { kind: 'move' | 'bump'; direction: Direction } | { kind: 'wait'; direction: null };

/** As in Check, only what takes Dory to another square counts among the `moves`. */
export interface Tally {
  moves: number;
  bumps: number;
  waits: number;
}

/** A trace has a letter for each tick: one of DIRECTIONS, in lower case if blocked, or a wait. */
const [MOVES, BUMPS, WAIT] = ['LRUD', 'lrud', 'w'];

const MOVE_OF_LETTER: Record<string, Move> = { [WAIT]: { kind: 'wait', direction: null } };
for (const [index, direction] of DIRECTIONS.entries()) {
  MOVE_OF_LETTER[MOVES[index]!] = { kind: 'move', direction };
  MOVE_OF_LETTER[BUMPS[index]!] = { kind: 'bump', direction };
}

/** A null direction waits. */
export function letterOf(direction: Direction | null, moved: boolean): string {
  return direction ? (moved ? MOVES : BUMPS)[DIRECTIONS.indexOf(direction)]! : WAIT;
}

export function moveOf(letter: string): Move {
  return MOVE_OF_LETTER[letter]!;
}

/** The way of a letter that is known to be no wait. */
export function directionOfLetter(letter: string): Direction {
  return moveOf(letter).direction!;
}

/** Counts these letters, on top of `tally`. */
export function tallyOf(letters: string, tally: Tally = { moves: 0, bumps: 0, waits: 0 }): Tally {
  let { moves, bumps, waits } = tally;
  for (const letter of letters) {
    const { kind } = moveOf(letter);
    if (kind === 'move') moves++;
    else if (kind === 'bump') bumps++;
    else waits++;
  }
  return { moves, bumps, waits };
}
