// Reads a picture's squares off a given grid. Two squares of water are neighbours only if the
// picture has a clear way between their middles, so even a wrong grid opens no way through a wall.
import type { Lattice } from './picture-lattice';
import { DARK, sizeOf, type Box, type Picture, type Span } from './pixels';

export interface Squares {
  width: number;
  height: number;
  /** 1 for each wall, row by row. */
  walls: Uint8Array;
  /** How many squares were neither clearly wall nor clearly water. */
  doubts: number;
}

/** A line that shrinking has left faint is still this much darker than the water beside it. */
const FAINT = 32;

const middleOf = ([start, end]: Span): number => Math.floor((start + end) / 2);
const isDoubtful = (share: number): boolean => share > 0.15 && share < 0.85;

/** The middle half in whole pixels, clear of blurred edges. */
function coreOf(span: Span): Span {
  const [start, end] = [span[0] + sizeOf(span) / 4, span[1] - sizeOf(span) / 4];
  const core: Span = [Math.ceil(start), Math.floor(end)];
  return sizeOf(core) > 0 ? core : [middleOf(span), middleOf(span) + 1];
}

function darkShare({ width, ink }: Picture, across: Span, down: Span): number {
  let dark = 0;
  for (let y = down[0]; y < down[1]; y++) {
    for (let x = across[0]; x < across[1]; x++) if (ink[y * width + x]! >= 128) dark++;
  }
  return dark / (sizeOf(across) * sizeOf(down));
}

/** The share of the `lanes` that meet ink between two pixels, going across (axis 0) or down (1). */
function blockedShare(
  picture: Picture,
  axis: 0 | 1,
  from: number,
  to: number,
  lanes: Span,
): number {
  const { width, ink } = picture;
  const [step, laneStep] = axis === 0 ? [1, width] : [width, 1];
  let blocked = 0;
  for (let lane = lanes[0]; lane < lanes[1]; lane++) {
    const inkAt = (at: number): number => ink[lane * laneStep + at * step]!;
    let most = 0;
    for (let at = from; at <= to; at++) most = Math.max(most, inkAt(at));
    if (most >= Math.min(128, Math.max(inkAt(from), inkAt(to)) + FAINT)) blocked++;
  }
  return blocked / sizeOf(lanes);
}

/** A maze of filled squares. */
export function readBlocks(picture: Picture, columns: Lattice, rows: Lattice): Squares {
  const [width, height] = [columns.length, rows.length];
  const cores = [columns.map(coreOf), rows.map(coreOf)] as const;
  const walls = new Uint8Array(width * height);
  let doubts = 0;
  for (let at = 0; at < walls.length; at++) {
    const share = darkShare(picture, cores[0][at % width]!, cores[1][Math.floor(at / width)]!);
    walls[at] = Number(share >= 0.5);
    if (isDoubtful(share)) doubts++;
  }

  const cutOff: number[] = [];
  let links = 0;
  for (let at = 0; at < walls.length; at++) {
    const place = [at % width, Math.floor(at / width)] as const;
    for (const axis of [0, 1] as const) {
      const [here, before] = [cores[axis][place[axis]]!, cores[axis][place[axis] - 1]];
      if (!before || walls[at] || walls[at - (axis === 0 ? 1 : width)]) continue;
      const lanes = cores[1 - axis]![place[1 - axis]!]!;
      if (blockedShare(picture, axis, middleOf(before), middleOf(here), lanes) >= 0.5)
        cutOff.push(at);
      links++;
    }
  }
  // A line between every two squares is squared paper, and no wall.
  if (cutOff.length === links && walls.includes(1)) return { width, height, walls, doubts };
  for (const at of cutOff) walls[at] = 1;
  return { width, height, walls, doubts: doubts + cutOff.length };
}

/** A maze of lines between cells. Each line, and each place for one, becomes a square. */
export function readLines(picture: Picture, box: Box, columns: Lattice, rows: Lattice): Squares {
  const [width, height] = [2 * columns.length + 1, 2 * rows.length + 1];
  const cores = [columns.map(coreOf), rows.map(coreOf)] as const;
  const walls = new Uint8Array(width * height);
  let doubts = 0;

  const shareAt = (x: number, y: number): number => {
    if (x % 2 && y % 2) return darkShare(picture, cores[0][x >> 1]!, cores[1][y >> 1]!);
    const [axis, line, lane] =
      y % 2 ? ([0, x / 2, y >> 1] as const) : ([1, y / 2, x >> 1] as const);
    const [before, after] = [cores[axis][line - 1], cores[axis][line]];
    const from = before ? middleOf(before) : Math.max(0, box[axis][0] - 1);
    const last = (axis === 0 ? picture.width : picture.height) - 1;
    const to = after ? middleOf(after) : Math.min(last, box[axis][1]);
    return blockedShare(picture, axis, from, to, cores[1 - axis]![lane]!);
  };
  for (let y = 0; y < height; y++) {
    for (let x = 1 - (y % 2); x < width; x += 2 - (y % 2)) {
      const share = shareAt(x, y);
      walls[y * width + x] = Number(share >= 0.5);
      // A line that runs through a cell darkens very little of it.
      if (isDoubtful(share) || (x % 2 && y % 2 && share > 0.03 && share < 0.5)) doubts++;
    }
  }

  // Where lines meet is a wall if any of them is one, or if a dot is drawn there.
  const crossings = [columns, rows].map((cells, axis) =>
    [...cells, [box[axis]![1]]].map(([start], at) =>
      middleOf([cells[at - 1]?.[1] ?? box[axis]![0], start!]),
    ),
  ) as [number[], number[]];
  for (let y = 0; y < height; y += 2) {
    for (let x = 0, at = y * width; x < width; x += 2, at += 2) {
      const isBorder = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      const dot = picture.ink[crossings[1][y / 2]! * picture.width + crossings[0][x / 2]!]!;
      const meets = [-1, 1, -width, width].some((step) => walls[at + step]);
      walls[at] = Number(isBorder || meets || dot >= DARK);
    }
  }
  return { width, height, walls, doubts };
}
