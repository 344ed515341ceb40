import { InputError } from './input-error';
import { indexOf, isOpen, middleOf, squareOf, type Maze, type Point, type Square } from './maze';
import { lengthOf, walk, type Polyline } from './streets/line';
import { stock } from './streets/stock';
import { thickenWalls } from './thicken-walls';

export const TOWN_FORMAT = 1;

/** The whole of a chase is on the screen at once. */
export const MAX_TOWN_SIDE = 101;

/** In degrees. Where a town crosses the date line, `east` is over 180. */
export interface Bounds {
  west: number;
  south: number;
  east: number;
  north: number;
}

/** A maze for the chase, and where its squares lie on the real roads. It is plain JSON. */
export interface Town {
  format: typeof TOWN_FORMAT;
  /** From its contents, so the same town has the same high scores wherever it came from. */
  id: string;
  name: string;
  /** Walls, pearls, power pearls, hunters' starts and Dory. There is no Nemo. */
  maze: Maze;
  /** Row by row, each open square's point on the road, and null for the others. */
  points: (Point | null)[];
  /**
   * The corners of the road between neighbouring squares, where it is not straight. The key is
   * `"a-b"`, their two indexes with the lower first, and the corners run from a to b.
   */
  bends: Record<string, Point[]>;
  /** The roads that can be swum, and no others, for drawing. */
  roads: Point[][];
  /** Where the whole grid, from (0, 0) to (width, height), lies on a Web Mercator map. */
  bounds: Bounds | null;
  /** Plain text that must be shown with the town. It is empty where none is owed. */
  attribution: string;
}

export function pointOf(town: Town, square: Square): Point {
  return town.points[indexOf(town.maze, square)] ?? middleOf(square);
}

/** The road from a square's point to its neighbour's. */
function roadBetween(town: Town, from: Square, to: Square): Polyline {
  const [a, b] = [indexOf(town.maze, from), indexOf(town.maze, to)];
  const bends = a < b ? town.bends[`${a}-${b}`] : town.bends[`${b}-${a}`]?.toReversed();
  return [pointOf(town, from), ...(bends ?? []), pointOf(town, to)];
}

/** The length of the road between neighbours, in squares. It is near 1, and never 0. */
export function lengthBetween(town: Town, from: Square, to: Square): number {
  return lengthOf(roadBetween(town, from, to));
}

/** The point on the road, `part` (0 to 1) of the way by length. `to` may be `from` itself. */
export function pointAlong(town: Town, from: Square, to: Square, part: number): Point {
  const road = roadBetween(town, from, to);
  return walk(road, lengthOf(road) * part).point;
}

/** Gives a town its format and id. */
export function sealTown(parts: Omit<Town, 'format' | 'id'>): Town {
  const { width, tiles, dory } = parts.maze;
  const places = parts.points.map((point) => (point ? `${point.x},${point.y}` : ''));
  let hash = 0;
  for (const character of [width, tiles, dory.row, dory.column, places].join()) {
    hash = (hash * 131 + character.charCodeAt(0)) % 35_184_372_088_777;
  }
  return { format: TOWN_FORMAT, id: hash.toString(36), ...parts };
}

/** Each unbroken row or column of open squares. */
function straightRoads(maze: Maze): Polyline[] {
  const roads: Polyline[] = [];
  for (const [down, right] of [
    [0, 1],
    [1, 0],
  ] as const) {
    for (let index = 0; index < maze.tiles.length; index++) {
      const { row, column } = squareOf(maze, index);
      const on = (steps: number): Square => ({
        row: row + down * steps,
        column: column + right * steps,
      });
      if (isOpen(maze, on(-1))) continue;
      let length = 0;
      while (isOpen(maze, on(length))) length++;
      if (length > 1) roads.push([middleOf(on(0)), middleOf(on(length - 1))]);
    }
  }
  return roads;
}

/**
 * Any maze as a town with straight roads. It gets pearls and hunters' starts if it has none.
 * Throws an InputError if it is too large or too cramped.
 */
export function townOfMaze(drawn: Maze, name: string): Town {
  const maze = thickenWalls(drawn);
  if (Math.max(maze.width, maze.height) > MAX_TOWN_SIDE) {
    const counted = drawn.walls ? ' with its thin walls as squares' : '';
    throw new InputError(
      `This maze is ${maze.width} by ${maze.height} squares${counted}, but a chase can be at most ` +
        `${MAX_TOWN_SIDE} by ${MAX_TOWN_SIDE}.`,
    );
  }
  const squares = Array.from(maze.tiles, (_, index) => squareOf(maze, index));
  return sealTown({
    name,
    maze: stock(maze),
    points: squares.map((square) => (isOpen(maze, square) ? middleOf(square) : null)),
    bends: {},
    roads: straightRoads(maze),
    bounds: null,
    attribution: '',
  });
}
