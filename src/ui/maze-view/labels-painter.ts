// What stands round the maze. It stays at the edge of the view when the maze slides under it.
import type { Maze, Point, Square } from '../../maze/maze';
import { formatCount } from '../../program/problem';
import { FOOTER_HEIGHT, MARGIN, pointUnder } from './camera';
import type { Layer } from './layer';
import { GOLD, INK, type Palette } from './palette';

/** In CSS pixels. */
const BAG_SIZE = 26;

function inPixels({ pen }: Layer, palette: Palette, paint: () => void): void {
  pen.save();
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  Object.assign(pen, { fillStyle: palette.label, textBaseline: 'middle', textAlign: 'center' });
  paint();
  pen.restore();
}

/** Of the rows and columns. */
export function paintNumbers(layer: Layer, maze: Maze, palette: Palette): void {
  const { pen } = layer;
  const { left, top, side, width, height } = layer.frame;
  const [x, y] = [Math.max(left, MARGIN), Math.max(top, MARGIN)];
  const digits = String(Math.max(maze.width, maze.height) - 1).length;
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((n) => n * side >= digits * 7 + 6) ?? 500;
  inPixels(layer, palette, () => {
    if (left < MARGIN) pen.clearRect(0, 0, MARGIN, height);
    if (top < MARGIN) pen.clearRect(0, 0, width, MARGIN);
    pen.font = `${digits > 3 ? 8 : side >= 36 ? 14 : 11}px system-ui, sans-serif`;
    for (let column = 0; column < maze.width; column += every) {
      const at = left + (column + 0.5) * side;
      if (at >= x && at < width) pen.fillText(String(column), at, y - 9);
    }
    for (let row = 0; row < maze.height; row += every) {
      const at = top + (row + 0.5) * side;
      if (at >= y && at < height) pen.fillText(String(row), x - MARGIN / 2, at);
    }
  });
}

/** A frame round the square, and a flag in its corner, which leaves room for Dory. */
export function paintFlag({ pen }: Layer, { row, column }: Square): void {
  pen.save();
  pen.translate(column, row);
  pen.beginPath();
  pen.roundRect(0.04, 0.04, 0.92, 0.92, 0.1);
  Object.assign(pen, { strokeStyle: INK, lineWidth: 0.11 }).stroke();
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: 0.065 }).stroke();
  const flag = new Path2D('M.2 .6V.12L.56 .24L.2 .38');
  Object.assign(pen, { fillStyle: GOLD, strokeStyle: INK, lineWidth: 0.035 }).fill(flag);
  pen.stroke(flag);
  pen.restore();
}

/** The bag, if `bag` is its count, and a line of text. Returns where the bag is, in squares. */
export function paintFooter(
  layer: Layer,
  maze: Maze,
  { bag, text }: { bag: number | null; text: string },
  palette: Palette,
): Point {
  const { pen, frame, pixel } = layer;
  const { left, top, side, width, height } = frame;
  const foot = Math.min(height - FOOTER_HEIGHT, top + maze.height * side + 4);
  const y = foot + FOOTER_HEIGHT / 2;
  // Under a narrow maze the footer is wider than the maze, so that the bag and the text both fit.
  const start = Math.max(4, Math.min(left, width / 2 - 90));
  const end = Math.min(width - 6, Math.max(left + maze.width * side, width / 2 + 90));
  inPixels(layer, palette, () => {
    pen.clearRect(0, foot, width, height - foot);
    let x = start;
    if (bag !== null) {
      const count = bag === Infinity ? '∞' : formatCount(bag);
      pen.font = `700 ${bag === Infinity ? 22 : 16}px system-ui, sans-serif`;
      pen.textAlign = 'left';
      pen.fillText(count, (x += BAG_SIZE + 3), y + 2);
      x += pen.measureText(count).width + 10;
      pen.textAlign = 'right';
    }
    pen.font = '600 13px system-ui, sans-serif';
    if (bag === null) pen.fillText(text, width / 2, y, width - 12);
    else pen.fillText(text, end, y + 1, end - x);
  });
  const at = pointUnder(frame, start + BAG_SIZE / 2, y);
  if (bag !== null) layer.sprite('bag', at, BAG_SIZE * pixel);
  return at;
}
