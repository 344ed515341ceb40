// Shells, paint and thin walls, and the marks that lie over them.
import { middleOf, type Direction, type Point, type Square } from '../../maze/maze';
import type { Layer } from './layer';
import { CORAL, INK, paintColor, type Palette } from './palette';

/** Of a single one, in squares. */
export const SHELL_SIZE = 0.62;
/** For piles of one, two and more: how far each shell lies right of and below the middle, and its size. */
const PILES: [number, number, number][][] = [
  [[0, 0, SHELL_SIZE]],
  [
    [0.14, -0.09, 0.52],
    [-0.13, 0.07, 0.52],
  ],
  [
    [0, -0.16, 0.48],
    [0.18, 0.07, 0.48],
    [-0.18, 0.1, 0.48],
  ],
];
/** In CSS pixels. In smaller squares, counts and fine detail would only be a blur. */
export const MIN_DETAIL_SIDE = 18;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

/** Opaque, framed and glossy, where a mark is a plain wash. `size` is in squares. */
export function paintCoat(layer: Layer, square: Square, color: string, size = 1): void {
  layer.fill(square, paintColor(color), 0.5 - 0.47 * size);
  if (size === 1) layer.sprite('paint', middleOf(square), 1);
}

export function paintPile(layer: Layer, square: Square, count: number): void {
  const { x, y } = middleOf(square);
  const pile = PILES[Math.min(count, PILES.length) - 1]!;
  for (const [right, down, size] of pile)
    layer.sprite('shell', { x: x + right, y: y + down }, size, SHELL_SIZE);
}

/** In a corner on the right, so that it shows beside Dory too. */
export function paintCount(
  layer: Layer,
  { row, column }: Square,
  count: number,
  corner: 'top' | 'bottom',
): void {
  const text = count < 10_000 ? String(count) : COMPACT.format(count);
  const height = Math.max(0.3, 11 * layer.pixel);
  const width = height * Math.max(1, 0.35 + 0.52 * text.length);
  const y = row + 0.5 + (corner === 'top' ? -1 : 1) * (0.44 - height / 2);
  const middle = { x: column + Math.max(0.5, 0.94 - width / 2), y };
  layer.badge(text, middle, height, Math.min(width, 1), '#fff', INK);
}

/** The two ends of a wall, or of that `part` of it about its middle. */
export function wallLine(square: Square, side: Direction, part = 1): Point[] {
  const { x, y } = middleOf(square);
  const out = side === 'left' || side === 'up' ? -0.5 : 0.5;
  return [-part / 2, part / 2].map((along) =>
    side === 'up' || side === 'down' ? { x: x + along, y: y + out } : { x: x + out, y: y + along },
  );
}

/** A ridge of coral, with knobs where there is room for them. */
export function paintWalls(layer: Layer, lines: Point[][]): void {
  const width = Math.max(0.09, 2 * layer.pixel);
  const edge = Math.max(0.045, 1.5 * layer.pixel);
  const isKnobbly = layer.frame.side >= MIN_DETAIL_SIDE;
  const dash = [0, 0.2499];
  const coat = (color: string, more: number): void => {
    layer.lines(lines, { color, width: width + more });
    if (isKnobbly) layer.lines(lines, { color, width: width * 1.55 + more, dash });
  };
  coat(CORAL.edge, edge);
  coat(CORAL.body, 0);
  if (isKnobbly) layer.lines(lines, { color: CORAL.polyp, width: width * 0.55, dash });
}

/** A dashed frame and a sign, so that colour is not all that marks a square. */
export function paintDiffering(layer: Layer, squares: Square[], palette: Palette): void {
  const { pixel } = layer;
  const reach = Math.max(0.42, 4 * pixel);
  const frames = squares.map(middleOf).map(({ x, y }) =>
    [-1, -1, 1, 1, -1].map((right, corner) => ({
      x: x + right * reach,
      y: y + (corner === 1 || corner === 2 ? reach : -reach),
    })),
  );
  const width = Math.max(0.05, 1.5 * pixel);
  layer.lines(frames, { color: '#fff', width: width * 1.8 });
  layer.lines(frames, { color: palette.differing, width, dash: [reach / 4, reach / 4] });
  if (layer.frame.side < MIN_DETAIL_SIDE) return;
  const size = Math.max(0.3, 11 * pixel);
  for (const { row, column } of squares)
    layer.badge('≠', { x: column + 0.17, y: row + 0.17 }, size, size, palette.differing, '#fff');
}
