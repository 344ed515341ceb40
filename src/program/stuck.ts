import { directionOfLetter, letterOf, moveOf } from '../engine/moves';
import { worldAfter } from '../engine/route';
import { wallAt, type SpotAction } from '../engine/things';
import { sightAt, type Sight } from '../engine/world';
import {
  indexOf,
  neighbour,
  sameSquare,
  type Direction,
  type Maze,
  type Square,
} from '../maze/maze';
import { EVENT, eventAt, eventCount, type Recording } from './trace';

export interface Obstacle {
  way: Direction;
  sight: Sight | 'thin wall';
  /** For a thin wall, Dory's own. */
  square: Square;
}

type Pattern = { squares: Square[] } & (
  | { kind: 'pushing'; pushes: number; obstacles: Obstacle[] }
  | { kind: 'staying'; actions: SpotAction['kind'][]; count: number }
  | { kind: 'circling' }
);

/** `sites` are those of the last moves, the latest first. */
export type Stuck = Pattern & { sites: number[] };

/** Fewer moves than this, or fewer rounds, can repeat by chance. */
const MIN_MOVES = 8;
const MIN_ROUNDS = 3;
/** In a long run, a repeat must be this many moves long to count. */
const MIN_MOVES_IN_LONG_RUN = 100;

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

const isSwum = (letter: string): boolean => moveOf(letter).kind === 'move';

function squareAfter(start: Square, moves: string): Square {
  let square = start;
  for (const letter of moves)
    if (isSwum(letter)) square = neighbour(square, directionOfLetter(letter));
  return square;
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

function pushing(maze: Maze, moves: string, pushes: string[]): Pattern {
  const placing = [...moves].filter((letter) => isSwum(letter) || moveOf(letter).kind === 'build');
  const world = worldAfter({ maze }, placing.join(''));
  const { dory } = world;
  const obstacles = [...new Set(pushes)].map(directionOfLetter).map((way): Obstacle => {
    if (wallAt(maze, world, dory, way)) return { way, square: dory, sight: 'thin wall' };
    const square = neighbour(dory, way);
    return { way, square, sight: sightAt(maze, square) };
  });
  const inside = obstacles
    .filter(({ sight }) => sight !== 'edge' && sight !== 'thin wall')
    .map(({ square }) => square);
  const squares = inside.length === obstacles.length ? inside : [dory, ...inside];
  return { kind: 'pushing', pushes: pushes.length, obstacles, squares };
}

function staying(dory: Square, letters: string[]): Pattern {
  const kinds = letters.map((letter) => moveOf(letter).kind).filter((kind) => kind !== 'bump');
  const actions = [...new Set(kinds)] as SpotAction['kind'][];
  return { kind: 'staying', actions, count: kinds.length, squares: [dory] };
}

function circling(maze: Maze, dory: Square, round: string): Pattern {
  const visited = [dory];
  for (const letter of round) visited.push(squareAfter(visited.at(-1)!, letter));
  const squares = [...new Map(visited.map((square) => [indexOf(maze, square), square])).values()];
  return { kind: 'circling', squares };
}

/** How Dory was getting nowhere at the end of the recording, if she was. */
export function findStuck(maze: Maze, recording: Recording): Stuck | null {
  const sites = sitesOfFreshMoves(recording);
  // In a chase, going round is how Dory stays alive, and a catch puts her back at the start.
  if (sites === null || recording.game?.kind === 'chase') return null;
  const moves = recording.moves.replaceAll(letterOf(null, false), '');
  const dory = squareAfter(maze.dory, moves);
  const enough = Math.max(MIN_MOVES, Math.min(MIN_MOVES_IN_LONG_RUN, moves.length / 4));

  const onTheSpot = [...moves.slice([...moves].findLastIndex(isSwum) + 1)];
  if (onTheSpot.length >= enough) {
    const pushes = onTheSpot.filter((letter) => moveOf(letter).kind === 'bump');
    const isPushing = pushes.length >= MIN_MOVES;
    return { sites, ...(isPushing ? pushing(maze, moves, pushes) : staying(dory, onTheSpot)) };
  }

  const { round, length } = repeatedEnding(moves);
  const comesBack = [...round].some(isSwum) && sameSquare(squareAfter(dory, round), dory);
  return length >= enough && comesBack ? { sites, ...circling(maze, dory, round) } : null;
}
