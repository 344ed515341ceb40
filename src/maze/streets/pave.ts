import { indexOf, middleOf, squareOf, TILE, type Point, type Square } from '../maze';
import type { Town } from '../town';
import type { Corridor } from './layout';
import { distance, distanceToLine, lengthOf, walk, type Polyline } from './line';
import { boxAround, grow, type Box } from './segments';
import { stock } from './stock';

/** In squares. Where junctions crowd together, some squares go without a pearl. */
const PEARL_GAP = 0.55;
/** A corner that is nearer than this to the straight way, in squares, is not worth storing. */
const STRAIGHT = 0.005;
/** Dory starts near this part of the town's width and height. */
const START = { x: 0.5, y: 0.75 };

export interface Paving extends Pick<Town, 'maze' | 'points' | 'bends' | 'roads'> {
  /** The part of the corridors' grid that the town keeps. */
  box: Box;
}

/** Cuts a line into pieces of equal length. */
function cut(line: Polyline, count: number): Polyline[] {
  const length = lengthOf(line);
  const stops = Array.from({ length: count + 1 }, (_, at) => walk(line, (length * at) / count));
  return stops.slice(1).map((end, at) => {
    const start = stops[at]!;
    const corners = line.slice(start.next, end.next);
    const isBent = corners.some((at) => distanceToLine(at, [start.point, end.point]) > STRAIGHT);
    return [start.point, ...(isBent ? corners : []), end.point];
  });
}

/** The whole squares that hold every corridor and road, with a wall round them. */
function cropBox(width: number, corridors: Corridor[]): Box {
  const middles = corridors.map(({ squares }) =>
    squares.map((index) => middleOf(squareOf({ width }, index))),
  );
  const box = grow(boxAround([...middles, ...corridors.map(({ street }) => street.line)]), 1);
  const [left, top] = [Math.floor(box.left), Math.floor(box.top)];
  return {
    left,
    top,
    width: Math.ceil(box.left + box.width) - left,
    height: Math.ceil(box.top + box.height) - top,
  };
}

function startOf(box: Box, points: (Point | null)[]): Square {
  const wanted = { x: box.width * START.x, y: box.height * START.y };
  const away = points.map((point) => (point ? distance(point, wanted) : Infinity));
  return squareOf(box, away.indexOf(Math.min(...away)));
}

/** Spaces each corridor's squares evenly along its street, and puts out the pearls. */
export function pave(gridWidth: number, corridors: Corridor[]): Paving {
  const box = cropBox(gridWidth, corridors);
  const round = (value: number): number => Math.round(value * 1000) / 1000;
  const moved = ({ x, y }: Point): Point => ({ x: round(x - box.left), y: round(y - box.top) });
  const movedIndex = (index: number): number => {
    const { row, column } = squareOf({ width: gridWidth }, index);
    return indexOf(box, { row: row - box.top, column: column - box.left });
  };

  const points = new Array<Point | null>(box.width * box.height).fill(null);
  const bends: Town['bends'] = {};
  for (const { street, squares } of corridors) {
    cut(street.line, squares.length - 1).forEach((piece, at) => {
      const [a, b] = [movedIndex(squares[at]!), movedIndex(squares[at + 1]!)];
      points[a] = moved(piece[0]!);
      points[b] = moved(piece.at(-1)!);
      const corners = piece.slice(1, -1).map(moved);
      if (corners.length === 0) return;
      if (a < b) bends[`${a}-${b}`] = corners;
      else bends[`${b}-${a}`] = corners.reverse();
    });
  }

  const dory = startOf(box, points);
  const taken = [points[indexOf(box, dory)]!];
  const hasRoom = (index: number): boolean =>
    taken.every((other) => distance(other, points[index]!) >= PEARL_GAP) &&
    taken.push(points[index]!) > 0;
  const tiles = points.map((point) => (point ? TILE.water : TILE.wall)).join('');
  const maze = stock({ width: box.width, height: box.height, tiles, dory, nemo: null }, hasRoom);
  return { maze, points, bends, roads: corridors.map(({ street }) => street.line.map(moved)), box };
}
