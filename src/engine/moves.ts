import { DIRECTIONS, type Direction } from '../maze/maze';
import type { SpotAction } from './things';

/** What Dory did in one tick. */
export type Move =
  | { kind: 'move' | 'bump'; direction: Direction }
  | { kind: 'wait' | SpotAction['kind']; direction: null };

/** What Dory is told to do in one tick. Null waits. */
export type Action = Direction | SpotAction | null;

/** As in Check, only what takes Dory to another square counts among the `moves`. */
export interface Tally {
  moves: number;
  bumps: number;
  waits: number;
}

/**
 * A trace has a letter for each tick. These follow DIRECTIONS: a move, a blocked one, and the
 * building of a wall.
 */
const [MOVES, BUMPS, BUILDS] = ['LRUD', 'lrud', '[]^_'];
const [WAIT, TURN_LEFT, TURN_RIGHT, TAKE, PUT] = ['w', '<', '>', 'T', 'P'];

/** The letter for painting is this code plus the colour's index in the trace's `paints`. */
const FIRST_PAINT = 0x100;
export const MAX_PAINTS = 4096;

const ACTION_OF_LETTER: Record<string, Action> = {
  [WAIT]: null,
  [TURN_LEFT]: { kind: 'turn', side: 'left' },
  [TURN_RIGHT]: { kind: 'turn', side: 'right' },
  [TAKE]: { kind: 'take' },
  [PUT]: { kind: 'put' },
};
for (const [index, side] of DIRECTIONS.entries()) {
  ACTION_OF_LETTER[MOVES[index]!] = ACTION_OF_LETTER[BUMPS[index]!] = side;
  ACTION_OF_LETTER[BUILDS[index]!] = { kind: 'build', side };
}

const PAINTING: Move = { kind: 'paint', direction: null };
const MOVE_OF_LETTER: Record<string, Move> = {};
for (const [letter, action] of Object.entries(ACTION_OF_LETTER)) {
  MOVE_OF_LETTER[letter] =
    typeof action === 'string'
      ? { kind: MOVES.includes(letter) ? 'move' : 'bump', direction: action }
      : { kind: action?.kind ?? 'wait', direction: null };
}

/** `paints` must hold the colour, if the action has one. */
export function letterOf(action: Action, moved: boolean, paints: readonly string[] = []): string {
  if (action === null) return WAIT;
  if (typeof action === 'string') return (moved ? MOVES : BUMPS)[DIRECTIONS.indexOf(action)]!;
  switch (action.kind) {
    case 'turn':
      return action.side === 'left' ? TURN_LEFT : TURN_RIGHT;
    case 'take':
      return TAKE;
    case 'put':
      return PUT;
    case 'build':
      return BUILDS[DIRECTIONS.indexOf(action.side)]!;
    case 'paint':
      return String.fromCharCode(FIRST_PAINT + paints.indexOf(action.color));
  }
}

export function actionOf(letter: string, paints: readonly string[]): Action {
  const paint = letter.charCodeAt(0) - FIRST_PAINT;
  return paint < 0 ? ACTION_OF_LETTER[letter]! : { kind: 'paint', color: paints[paint] ?? '' };
}

export function moveOf(letter: string): Move {
  return MOVE_OF_LETTER[letter] ?? PAINTING;
}

/** The way of a letter that is known to be a move or a bump. */
export function directionOfLetter(letter: string): Direction {
  return moveOf(letter).direction!;
}

const ON_THE_SPOT = new RegExp(`[^${MOVES}${BUMPS}${WAIT}]`, 'g');

/** Only the moves, bumps and waits. */
export function withoutSpotActions(letters: string): string {
  return letters.replace(ON_THE_SPOT, '');
}

/** Counts these letters, on top of `tally`. */
export function tallyOf(letters: string, tally: Tally = { moves: 0, bumps: 0, waits: 0 }): Tally {
  let { moves, bumps, waits } = tally;
  for (const letter of letters) {
    const { kind } = moveOf(letter);
    if (kind === 'move') moves++;
    else if (kind === 'bump') bumps++;
    else if (kind === 'wait') waits++;
  }
  return { moves, bumps, waits };
}
