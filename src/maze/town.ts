import { indexOf, middleOf, type Maze, type Point, type Square } from './maze';
import { lengthOf, walk, type Polyline } from './streets/line';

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
