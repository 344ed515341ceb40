import { squaresAlong, WAIT_LETTER } from '../engine/route';
import { sightAt, type Sight } from '../engine/world';
import {
  describeSquare,
  directionOfLetter,
  indexOf,
  neighbour,
  sameSquare,
  type Maze,
  type Square,
} from '../maze/maze';
import { plural } from './problem';
import { EVENT, eventAt, eventCount, type Recording } from './trace';

export interface Stuck {
  kind: 'pushing' | 'circling';
  /** A sentence without its full stop, to which the line can be added. */
  what: string;
  /** Those of the last moves, the latest first. */
  sites: number[];
  squares: Square[];
}

/** Fewer moves than this, or fewer rounds, can repeat by chance. */
const MIN_MOVES = 8;
const MIN_ROUNDS = 3;
/** In a long run, a repeat must be this many moves long to count. */
const MIN_MOVES_IN_LONG_RUN = 100;

const EDGES = { left: 'left', right: 'right', up: 'top', down: 'bottom' };

/** The sites of the last moves, unless the program had long stopped moving when it was ended. */
function sitesOfFreshMoves(recording: Recording): number[] | null {
  const latest = [];
  for (let index = eventCount(recording) - 1; index >= 0 && latest.length < MIN_MOVES; index--) {
    const event = eventAt(recording, index);
    if (event.kind === EVENT.move) latest.push(event);
  }
  if (latest.length < MIN_MOVES) return null;
  const { step } = latest[0]!;
  const usualWait = step - latest.at(-1)!.step;
  return recording.steps - step <= Math.max(100, 2 * usualWait)
    ? latest.map(({ site }) => site)
    : null;
}

/** A blocked move is in lower case, so the capitals alone say where Dory is. */
function squareAfter(start: Square, moves: string): Square {
  const counts = { L: 0, R: 0, U: 0, D: 0 };
  for (const letter of moves) if (letter in counts) counts[letter as keyof typeof counts]++;
  return { row: start.row + counts.D - counts.U, column: start.column + counts.R - counts.L };
}

/** The longest ending of the moves that is one round repeated, by the borders of their reverse. */
function repeatedEnding(moves: string): { round: string; length: number } {
  const fromEnd = (index: number): number => moves.charCodeAt(moves.length - 1 - index);
  const borders = new Int32Array(moves.length);
  let [period, length] = [0, 0];
  for (let index = 1, border = 0; index < moves.length; index++) {
    while (border > 0 && fromEnd(index) !== fromEnd(border)) border = borders[border - 1]!;
    if (fromEnd(index) === fromEnd(border)) border++;
    borders[index] = border;
    if (index + 1 >= MIN_ROUNDS * (index + 1 - border))
      [period, length] = [index + 1 - border, index + 1];
  }
  return { round: moves.slice(moves.length - period), length };
}

function pushing(maze: Maze, dory: Square, pushes: string): Pick<Stuck, 'what' | 'squares'> {
  const ways = [...new Set(pushes)].map(directionOfLetter);
  const targets = ways.map((way) => neighbour(dory, way));
  const sights = targets.map((target): Sight => sightAt(maze, target));
  const obstacles = targets.filter((_, index) => sights[index] !== 'edge');
  const names = ways.map((way, index) =>
    sights[index] === 'edge'
      ? `the ${EDGES[way]} edge of the maze`
      : `the ${sights[index]} at ${describeSquare(targets[index]!)}`,
  );
  return {
    what: `Dory pushed ${plural(pushes.length, 'time')} against ${names.join(' and ')}`,
    squares: obstacles.length === targets.length ? obstacles : [dory, ...obstacles],
  };
}

function circling(maze: Maze, dory: Square, round: string): Pick<Stuck, 'what' | 'squares'> {
  const visited = squaresAlong({ ...maze, dory }, round);
  const squares = [...new Map(visited.map((square) => [indexOf(maze, square), square])).values()];
  const [a, b] = squares.toSorted((one, other) => indexOf(maze, one) - indexOf(maze, other));
  const where =
    squares.length === 2
      ? `back and forth between ${describeSquare(a!)} and ${describeSquare(b!)}`
      : `over the same ${plural(squares.length, 'square')}`;
  return { what: `Dory is swimming in a circle, ${where}`, squares };
}

/** How Dory was getting nowhere at the end of the recording, if she was. */
export function findStuck(maze: Maze, recording: Recording): Stuck | null {
  const sites = sitesOfFreshMoves(recording);
  // In a chase, going round is how Dory stays alive, and a catch puts her back at the start.
  if (sites === null || recording.game?.kind === 'chase') return null;
  const moves = recording.moves.replaceAll(WAIT_LETTER, '');
  const dory = squareAfter(maze.dory, moves);
  const enough = Math.max(MIN_MOVES, Math.min(MIN_MOVES_IN_LONG_RUN, moves.length / 4));

  const pushes = moves.slice(
    Math.max(...[...'LRUD'].map((letter) => moves.lastIndexOf(letter))) + 1,
  );
  if (pushes.length >= enough) return { kind: 'pushing', sites, ...pushing(maze, dory, pushes) };

  const { round, length } = repeatedEnding(moves);
  const comesBack = /[LRUD]/.test(round) && sameSquare(squareAfter(dory, round), dory);
  return length >= enough && comesBack
    ? { kind: 'circling', sites, ...circling(maze, dory, round) }
    : null;
}
