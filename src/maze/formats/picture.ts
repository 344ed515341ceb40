import { InputError } from '../input-error';
import { TILE } from '../maze';
import { OUR_SYMBOLS } from './legends';
import { refuseLargeMaze } from './limits';
import { boxesOf } from './picture-boxes';
import {
  cellsAlong,
  fittingCells,
  fittingSquares,
  measuredAlong,
  squaresAlong,
  type Fit,
  type Lattice,
} from './picture-lattice';
import { readBlocks, readLines, type Squares } from './picture-squares';
import {
  lineWidth,
  profilesOf,
  runsOf,
  sizeOf,
  type Box,
  type Picture,
  type Profile,
  type Runs,
} from './pixels';
import type { Reading } from './reading';

/** As a person counts them: the squares, or in a maze of lines the cells. */
export interface PictureSize {
  rows: number;
  columns: number;
}

/** Corridors narrower than this are squares of one pixel each, and not a drawing's cells. */
const NARROWEST_CELL = 4;
/** A picture no larger than this is too small to be a drawing. */
const ICON = 32;
/** The share of doubtful squares up to which a size that the user gave is believed. */
const MOST_DOUBTS = 0.04;

const greatestDivisor = (a: number, b: number): number => (b ? greatestDivisor(b, a % b) : a);

/** The side of a square, in a picture that was enlarged by a whole number. Else it is 1. */
function exactSide(profiles: Profile[]): number {
  return profiles
    .flatMap(({ edges }) => [edges.length, ...edges.keys()].filter((at) => edges[at] !== 0))
    .reduce(greatestDivisor);
}

/** Whether each pixel is a square: there is no grey, and much is one pixel wide. */
function isPixelMaze({ ink }: Picture, box: Box, runs: Runs[]): boolean {
  const light = runs.flatMap((each) => each.light);
  const all = [...light, ...runs.flatMap((each) => each.dark)];
  const count = (test: (level: number) => boolean): number =>
    ink.reduce((sum, level) => sum + Number(test(level)), 0);
  const isIcon = Math.max(...box.map(sizeOf)) <= ICON;
  const isNarrow = light.filter((run) => run < NARROWEST_CELL).length >= light.length / 4;
  return (
    all.filter((run) => run === 1).length >= all.length / 10 &&
    (isNarrow || isIcon) &&
    count((each) => each > 32 && each < 207) < count((each) => each >= 207) / 10
  );
}

/**
 * One axis alone may fit a grid by chance. So the two must agree on the size of a square, or else,
 * as in a stretched picture, each must have an edge at nearly every boundary.
 */
function pairsOf(across: Fit[], down: Fit[]): [Lattice, Lattice][] {
  const pitch = ({ lattice }: Fit): number =>
    (lattice.at(-1)![1] - lattice[0]![0]) / lattice.length;
  const pairs = across.flatMap((columns) => down.map((rows) => [columns, rows] as const));
  const coarsest = pairs.filter(([columns, rows]) => columns === across[0] || rows === down[0]);
  return [
    ...coarsest.filter(
      ([columns, rows]) =>
        Math.abs(pitch(columns) / pitch(rows) - 1) < 0.05 &&
        Math.max(columns.used, rows.used) > 0.6,
    ),
    ...coarsest.filter((pair) => pair.every(({ used }) => used > 0.85)),
  ].map(([columns, rows]) => [columns.lattice, rows.lattice]);
}

/** A side may have a way in and a way out. With more gaps, part of the maze may have been too faint to find. */
function hasOuterLines({ width, height, walls }: Squares): boolean {
  const gaps = (first: number, step: number, length: number): number =>
    Array.from({ length }, (_, at) => walls[first + at * step]).filter((wall) => !wall).length;
  const across = [0, walls.length - width].map((first) => gaps(first, 1, width));
  const down = [0, width - 1].map((first) => gaps(first, width, height));
  return Math.max(...across, ...down) <= 2;
}

/** The regular grids that the box may have, the likeliest first. */
function* foundGrids(picture: Picture, box: Box): Generator<Squares> {
  const runs = runsOf(picture, box);
  const profiles = profilesOf(picture, box);
  const [across, down] = profiles;
  const side = exactSide(profiles);
  function ofExactSquares(): Squares {
    const [width, height] = [sizeOf(box[0]) / side, sizeOf(box[1]) / side];
    refuseLargeMaze(width, height);
    return readBlocks(picture, squaresAlong(across, width), squaresAlong(down, height));
  }
  if (side === 1 && isPixelMaze(picture, box, runs)) yield ofExactSquares();

  function* ofLines(leastRatio: number): Generator<Squares> {
    const [columns, rows] = profiles.map((profile, axis) => {
      const line = lineWidth(runs[axis]!);
      return fittingCells(profile, line, Math.max(NARROWEST_CELL, leastRatio * line) - 0.5);
    });
    for (const pair of pairsOf(columns!, rows!)) {
      const squares = readLines(picture, box, ...pair);
      if (hasOuterLines(squares)) yield squares;
    }
  }
  yield* ofLines(1.5);
  for (const pair of pairsOf(fittingSquares(across), fittingSquares(down)))
    yield readBlocks(picture, ...pair);
  yield* ofLines(1);
  if (side > 1) yield ofExactSquares();
}

/** Each way in which the box can have so many rows and columns. */
function* givenGrids(
  picture: Picture,
  box: Box,
  { rows, columns }: PictureSize,
): Generator<Squares> {
  const [across, down] = profilesOf(picture, box);
  if (columns > sizeOf(box[0]) || rows > sizeOf(box[1])) return;
  yield readBlocks(picture, squaresAlong(across, columns), squaresAlong(down, rows));
  const [lefts, tops] = [measuredAlong(across, columns), measuredAlong(down, rows)];
  if (lefts && tops) yield readBlocks(picture, lefts, tops);

  const [wide, high] = runsOf(picture, box).map(lineWidth) as [number, number];
  // Someone who knows that lines become squares may have counted them too.
  for (const [x, y] of [
    [columns, rows],
    [(columns - 1) / 2, (rows - 1) / 2],
  ] as const) {
    if (![x, y].every((count) => Number.isInteger(count) && count > 0)) continue;
    for (const along of [cellsAlong, measuredAlong]) {
      const [xs, ys] = [along(across, x, wide), along(down, y, high)];
      if (
        xs &&
        ys &&
        [...xs, ...ys].every((cell) => sizeOf(cell) >= Math.max(2, Math.min(wide, high)))
      )
        yield readLines(picture, box, xs, ys);
    }
  }
}

function findGrid(picture: Picture): Squares | null {
  for (const box of boxesOf(picture)) {
    for (const squares of foundGrids(picture, box)) {
      if (squares.doubts === 0 && squares.walls.includes(1)) return squares;
    }
  }
  return null;
}

function fitGrid(picture: Picture, size: PictureSize): Squares | null {
  if (![size.rows, size.columns].every((count) => Number.isInteger(count) && count > 0))
    throw new InputError('the rows and columns must be whole numbers, from 1 up.');
  refuseLargeMaze(size.columns, size.rows);
  const doubt = ({ doubts, walls }: Squares): number => doubts / walls.length;
  const grids = [...boxesOf(picture)].flatMap((box) => [...givenGrids(picture, box, size)]);
  const believable = grids.filter(
    (each) => doubt(each) <= MOST_DOUBTS && each.walls.includes(0) && each.walls.includes(1),
  );
  return believable.sort((a, b) => doubt(a) - doubt(b))[0] ?? null;
}

/** Black is wall. Null if no regular grid is found, or the picture does not have the given size. */
export function readPicture(picture: Picture, size?: PictureSize): Reading | null {
  const squares = size ? fitGrid(picture, size) : findGrid(picture);
  if (!squares) return null;
  const { width, height, walls, doubts } = squares;
  refuseLargeMaze(width, height);
  const cells = Array.from(walls, (isWall) => (isWall ? TILE.wall : TILE.water));
  const unclear = doubts > 0 ? `, unclear in ${doubts} ${doubts === 1 ? 'place' : 'places'}` : '';
  const format = `black-and-white picture${unclear}`;
  return { format, grid: { width, height, cells }, legend: OUR_SYMBOLS, hidesSymbols: true };
}
