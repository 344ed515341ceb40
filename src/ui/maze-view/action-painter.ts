// Dory's heading, and what she is doing on the spot.
import { paintAt } from '../../engine/things';
import { indexOf, middleOf, type Point } from '../../maze/maze';
import type { Layer } from './layer';
import { INK, paintColor, type Palette } from './palette';
import { ease, mix } from './pose';
import type { Scene } from './scene';
import { paintCoat, SHELL_SIZE } from './things-painter';
import type { Pose } from './world-painter';

/** Nothing on Dory has this colour, so the arrow cannot be taken for her tail. */
const ARROW = '#ff4f9a';

/** An arrowhead before her nose. `size` is hers, in squares. */
export function paintHeading(layer: Layer, { x, y, pitch }: Pose, size: number): void {
  const [cos, sin] = [size * Math.cos(pitch), size * Math.sin(pitch)];
  const arrow = [-0.19, 0, 0.19].map((aside) => {
    const ahead = 0.61 - Math.abs(aside) * 0.8;
    return { x: x + ahead * cos - aside * sin, y: y + ahead * sin + aside * cos };
  });
  const width = Math.max(0.085 * size, 2.5 * layer.pixel);
  layer.lines([arrow], { color: INK, width: width * 1.6 });
  layer.lines([arrow], { color: ARROW, width });
}

/** New paint spreads from the middle in a ring of drops. Paint that is wiped shrinks away. */
export function paintSplash(layer: Layer, { maze, before, world }: Scene, progress: number): void {
  const [was, is] = [before, world].map((each) => paintAt(maze, each, indexOf(maze, before.dory)));
  const color = is || was;
  if (!color) return;
  const part = ease(progress);
  paintCoat(layer, before.dory, color, is ? part : 1 - part);
  const { x, y } = middleOf(before.dory);
  const radius = 0.05 * Math.sin(Math.PI * progress);
  for (let drop = 0; drop < 10; drop++) {
    const [angle, reach] = [(drop * Math.PI) / 5, 0.35 + 0.5 * part];
    const at = { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
    layer.ring(at, radius, paintColor(color), 2 * radius + layer.pixel);
  }
}

/** A shell in an arc between Dory's square and the bag. `part` is 0 on the square. */
export function paintFlight(layer: Layer, from: Point, bag: Point, part: number): void {
  const y = mix(from.y, bag.y, part) - 0.7 * Math.sin(Math.PI * part);
  const size = mix(SHELL_SIZE, 16 * layer.pixel, part ** 2);
  layer.sprite('shell', { x: mix(from.x, bag.x, part), y }, size, SHELL_SIZE);
}

/** A bubble with what was missing, struck out. Like a bump's star, it stays until her next action. */
export function paintFailure(
  layer: Layer,
  dory: Point,
  missing: 'shell' | 'emptyBag' | null,
  palette: Palette,
): void {
  const size = Math.max(0.44, 16 * layer.pixel);
  const at = { x: dory.x + 0.3, y: dory.y - 0.3 };
  layer.badge('', at, size, size, '#fff', INK);
  if (missing) layer.sprite(missing, at, size * 0.72, SHELL_SIZE);
  layer.ring(at, size / 2, palette.differing, size / 10);
  const stroke = [-0.35, 0.35].map((part) => ({ x: at.x + part * size, y: at.y - part * size }));
  layer.lines([stroke], { color: palette.differing, width: size / 10 });
}
