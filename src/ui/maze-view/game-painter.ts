import { STATUS_HEIGHT, type Frame } from './camera';
import type { Cast } from './cast';
import type { Palette } from './palette';
import type { Sprites } from './sprites';

/** Nobody is drawn smaller, so that they can be found in a huge maze. */
export const MIN_FISH_SIDE = 20;

/** The pen measures in squares. The trail runs to one side of Dory's, so that both show. */
export function paintCast(
  pen: CanvasRenderingContext2D,
  sprites: Sprites,
  { figures, trail, caughtAt }: Cast,
  frame: Frame,
  palette: Palette,
): void {
  pen.save();
  pen.beginPath();
  for (const { row, column } of trail) pen.lineTo(column + 0.27, row + 0.27);
  Object.assign(pen, { strokeStyle: palette.rival, lineWidth: Math.max(0.07, 1 / frame.side) });
  pen.stroke();
  if (caughtAt) {
    pen.beginPath();
    pen.arc(caughtAt.column + 0.5, caughtAt.row + 0.5, 0.85, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: palette.alarm, lineWidth: 0.12 });
    pen.stroke();
  }
  pen.restore();
  for (const { sprite, row, column, flip, size, opacity } of figures) {
    const side = Math.max(size, MIN_FISH_SIDE / frame.side);
    pen.save();
    pen.translate(column + 0.5, row + 0.5);
    pen.scale(flip, 1);
    pen.globalAlpha = opacity;
    pen.drawImage(sprites.get(sprite, side * frame.side), -side / 2, -side / 2, side, side);
    pen.restore();
  }
}

/** The pen measures in pixels. The line lies under the maze, or at the foot of the view. */
export function paintStatus(
  pen: CanvasRenderingContext2D,
  status: string,
  { width, height, top, side }: Frame,
  rows: number,
  palette: Palette,
): void {
  const y = Math.min(height - STATUS_HEIGHT, top + rows * side + 2);
  pen.clearRect(0, y, width, height - y);
  Object.assign(pen, {
    font: '600 13px system-ui, sans-serif',
    fillStyle: palette.label,
    textBaseline: 'middle',
    textAlign: 'center',
  });
  pen.fillText(status, width / 2, y + STATUS_HEIGHT / 2, width - 12);
}
