import { InputError } from '../input-error';
import { TILE } from '../maze';
import { OUR_SYMBOLS } from './legends';
import { MAX_MAZE_SIDE, refuseLargeMaze } from './limits';
import type { Reading } from './reading';

export interface Picture {
  width: number;
  height: number;
  /** 1 for each dark pixel, row by row. */
  dark: Uint8Array;
}

/** A run of neighbouring pixel rows, or columns, that are all alike. */
interface Band {
  start: number;
  size: number;
}

type Axes = [columns: Band[], rows: Band[]];

/** How many squares a band of so many pixels holds. `at` is its place along the axis. */
type Scale = (size: number, at: number) => number;

const TOO_FINE = 'this picture has more than the 2,048 squares a side that a maze can have.';

function bandsOf({ width, height, dark }: Picture): Axes {
  const [newColumn, newRow] = [new Uint8Array(width), new Uint8Array(height)];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (x === 0 || dark[at] !== dark[at - 1]) newColumn[x] = 1;
      if (y === 0 || dark[at] !== dark[at - width]) newRow[y] = 1;
    }
  }
  const toBands = (starts: Uint8Array): Band[] => {
    const bands: Band[] = [];
    starts.forEach((isNew, start) => {
      if (isNew) bands.push({ start, size: 0 });
      bands.at(-1)!.size++;
      // Noise has as many bands as pixels; two may still be margins.
      if (bands.length > MAX_MAZE_SIDE + 2) throw new InputError(TOO_FINE);
    });
    return bands;
  };
  return [toBands(newColumn), toBands(newRow)];
}

/** White paper around a maze that has a wall along each side. Without one, it is open water. */
function withoutMargin({ width, dark }: Picture, [columns, rows]: Axes): Axes {
  const darkIn = (across: Band[], down: Band[]): number[] =>
    down.flatMap((row) => across.map((column) => dark[row.start * width + column.start]!));
  const trim = (bands: Band[], pixels: (band: Band) => number[]): Band[] =>
    bands.filter((band, at) => (at > 0 && at < bands.length - 1) || pixels(band).includes(1));
  const across = trim(columns, (band) => darkIn([band], rows));
  const down = trim(rows, (band) => darkIn(columns, [band]));
  const ends = (bands: Band[]): Band[] => [bands[0]!, bands.at(-1)!];
  const border = [...darkIn(across, ends(down)), ...darkIn(ends(across), down)];
  const isWalledIn = border.filter((pixel) => !pixel).length <= Math.max(2, border.length / 10);
  return isWalledIn && Math.min(across.length, down.length) >= 3 ? [across, down] : [columns, rows];
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** Thin lines with wide corridors between them, as maze generators print. */
function thinWallScale(axes: Axes): Scale | null {
  if (axes.some(({ length }) => length < 5 || length % 2 === 0)) return null;
  const sizes = (parity: number): number[] =>
    axes.flatMap((bands) => bands.filter((_, at) => at % 2 === parity).map(({ size }) => size));
  const [wall, corridor] = [Math.max(...sizes(0)), Math.min(...sizes(1))];
  // Narrower than this is a maze of one pixel a square with wide corridors.
  if (corridor < Math.max(4, 1.5 * wall)) return null;
  return (size, at) => (at % 2 ? 2 * Math.round((size + wall) / (corridor + wall)) - 1 : 1);
}

function evenScale(axes: Axes): Scale {
  const sizes = axes.flat().map(({ size }) => size);
  const exact = sizes.reduce(greatestDivisor);
  // In a picture that was resized, the squares differ by a pixel.
  const least = Math.min(...sizes);
  const singles = sizes.filter((size) => size <= least + 1);
  const mean = singles.reduce((sum, size) => sum + size) / singles.length;
  const fitsMean = sizes.every((size) => Math.abs(size / mean - Math.round(size / mean)) < 0.3);
  const side = exact === 1 && least >= 3 && fitsMean ? mean : exact;
  return (size) => Math.round(size / side);
}

/** Black is wall. A square may be one pixel or many. */
export function readPicture(picture: Picture): Reading {
  const axes = withoutMargin(picture, bandsOf(picture));
  const scale = thinWallScale(axes) ?? evenScale(axes);
  const [width, height] = axes.map((bands) =>
    bands.reduce((sum, { size }, at) => sum + scale(size, at), 0),
  ) as [number, number];
  refuseLargeMaze(width, height);
  const [xs, ys] = axes.map((bands) =>
    bands.flatMap(({ start, size }, at) => Array<number>(scale(size, at)).fill(start)),
  );
  const cells: string[] = [];
  for (const y of ys!) {
    for (const x of xs!) cells.push(picture.dark[y * picture.width + x] ? TILE.wall : TILE.water);
  }
  const grid = { width, height, cells };
  return { format: 'black-and-white picture', grid, legend: OUR_SYMBOLS, hidesSymbols: true };
}
