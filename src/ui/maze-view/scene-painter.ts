import { isFleeEnding } from '../../engine/chase';
import { glimpse } from '../../engine/glimpse';
import { pointOf } from '../../engine/place';
import { DIRECTIONS, indexOf, middleOf, neighbour, sameSquare } from '../../maze/maze';
import type { Point, Square } from '../../maze/maze';
import { MARGIN, STATUS_HEIGHT, type Frame } from './camera';
import { Layer } from './layer';
import { Overview } from './overview';
import { markColor, type Palette } from './palette';
import { ease } from './pose';
import type { Scene } from './scene';
import type { SpriteName } from './sprites';
import { castOf, paintCast, paintGround, paintTurtleTrail, visibleSquares } from './world-painter';
import type { Pose } from './world-painter';

export interface Picture {
  scene: Scene;
  /** Dory's. */
  pose: Pose;
  progress: number;
  frame: Frame;
  palette: Palette;
  /** The way that Dory should have gone. */
  expected: Square[];
  /** Squares that a message speaks of. */
  flagged: Square[];
}

/** Below this many pixels a square is only a colour. */
const MIN_PICTURE_SIDE = 9;
/** In CSS pixels. Nobody is drawn smaller, so that they can be found in a huge maze. */
const MIN_FISH = 20;
/** In squares. The others fill one. */
const SIZES: { [name in SpriteName]?: number } = { dory: 0.92, nemo: 0.83, turtle: 0.9 };

/** Paints a run's world, and what a lesson adds to it: the trail, bumps, hints and numbers. */
export class ScenePainter {
  readonly #layer: Layer;
  readonly #overview = new Overview();

  constructor(canvas: HTMLCanvasElement) {
    this.#layer = new Layer(canvas);
  }

  paint(picture: Picture): void {
    const { scene, frame, palette } = picture;
    const layer = this.#layer.clear(frame);
    const { pen } = layer;
    if (frame.side >= MIN_PICTURE_SIDE) {
      const colors = scene.recording.colors.map(markColor);
      const markAt = (index: number): string | undefined =>
        scene.marks[index] ? colors[scene.marks[index] - 1] : undefined;
      paintGround(
        layer,
        { maze: scene.maze, tileAt: (index) => scene.tileAt(index), markAt },
        palette,
      );
      this.#trail(picture);
    } else {
      pen.imageSmoothingEnabled = frame.side * devicePixelRatio < 2;
      pen.drawImage(this.#overview.draw(scene, palette), 0, 0);
      pen.imageSmoothingEnabled = true;
    }
    this.#hints(picture);
    this.#cast(picture);
    this.#bump(picture);
    this.#labels(picture);
  }

  #trail({ scene, pose, progress, palette }: Picture): void {
    const { maze, trail, lastMove, before } = scene;
    const swimming = progress < 1 && lastMove?.kind === 'move' && lastMove.direction;
    const lines: Point[][] = [];
    for (const square of visibleSquares(this.#layer, maze)) {
      const exits = trail[indexOf(maze, square)]!;
      for (let bit = 0; exits >> bit; bit++) {
        if (!(exits & (1 << bit))) continue;
        const direction = DIRECTIONS[bit]!;
        const underWay = swimming === direction && sameSquare(square, before.dory);
        lines.push([middleOf(square), underWay ? pose : middleOf(neighbour(square, direction))]);
      }
    }
    this.#layer.lines(lines, { color: palette.trail, width: 0.14, alpha: 0.6 });
  }

  #hints({ expected, flagged, palette }: Picture): void {
    const { pen, pixel } = this.#layer;
    const width = Math.max(0.06, 1.5 * pixel);
    const dashes = { color: palette.expected, width, dash: [0.1, 0.16], alpha: 0.75, shift: 0.2 };
    this.#layer.lines([expected.map(middleOf)], dashes);
    pen.beginPath();
    for (const { row, column } of flagged) pen.rect(column + 0.04, row + 0.04, 0.92, 0.92);
    Object.assign(pen, {
      strokeStyle: palette.alarm,
      lineWidth: Math.max(0.05, 1.5 * pixel),
    }).stroke();
  }

  #cast({ scene, pose, progress, palette }: Picture): void {
    const layer = this.#layer;
    const { level, before, world } = scene;
    const [{ nemo }, { hunt }] = [level.maze, world];
    const moment = ease(progress);
    const from = progress >= 1 && !hunt?.caught ? world : before;
    const ticks = from.tick + (world.tick - from.tick) * moment;
    const style = { width: Math.max(0.07, layer.pixel), shift: -0.23 };
    paintTurtleTrail(layer, level, ticks, palette, style);
    if (hunt?.caught && moment >= hunt.caught.moment) layer.ring(pose, 0.85, palette.alarm, 0.12);
    const cast = {
      ...castOf(glimpse(level, from, world, moment)),
      dory: pose,
      nemo,
      isWithNemo: !!nemo && Math.hypot(pose.x - 0.5 - nemo.column, pose.y - 0.5 - nemo.row) < 0.15,
      isFleeEnding: !!hunt && isFleeEnding(hunt),
    };
    paintCast(layer, cast, (name) => Math.max(SIZES[name] ?? 1, MIN_FISH * layer.pixel));
  }

  /** A star where Dory met what blocked her. It stays until her next move. */
  #bump({ scene: { lastMove, before }, progress, palette }: Picture): void {
    if (lastMove?.kind !== 'bump' || progress < 0.45) return;
    const layer = this.#layer;
    const at = pointOf({
      from: before.dory,
      to: neighbour(before.dory, lastMove.direction),
      part: 0.5,
    });
    const size = Math.max(0.2, 6 * layer.pixel) * (1 + Math.sin(Math.PI * progress) * 0.6);
    layer.star(middleOf(at), 8, [size, size / 2], palette.alarm, size / 6);
  }

  /**
   * Row and column numbers, and how a game stands. They are measured in pixels, and stay at the
   * edge of the view when the maze slides under it.
   */
  #labels({ scene: { maze, status }, frame, palette }: Picture): void {
    const { pen } = this.#layer;
    const { left, top, side, width, height } = frame;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(pen, { fillStyle: palette.label, textBaseline: 'middle', textAlign: 'center' });
    const [x, y] = [Math.max(left, MARGIN), Math.max(top, MARGIN)];
    if (left < MARGIN) pen.clearRect(0, 0, MARGIN, height);
    if (top < MARGIN) pen.clearRect(0, 0, width, MARGIN);
    const digits = String(Math.max(maze.width, maze.height) - 1).length;
    const every = [1, 2, 5, 10, 20, 50, 100, 200].find((n) => n * side >= digits * 7 + 6) ?? 500;
    pen.font = `${digits > 3 ? 8 : 11}px system-ui, sans-serif`;
    for (let column = 0; column < maze.width; column += every) {
      const at = left + (column + 0.5) * side;
      if (at >= x && at < width) pen.fillText(String(column), at, y - 9);
    }
    for (let row = 0; row < maze.height; row += every) {
      const at = top + (row + 0.5) * side;
      if (at >= y && at < height) pen.fillText(String(row), x - MARGIN / 2, at);
    }
    if (!status) return;
    const foot = Math.min(height - STATUS_HEIGHT, top + maze.height * side + 2);
    pen.clearRect(0, foot, width, height - foot);
    pen.font = '600 13px system-ui, sans-serif';
    pen.fillText(status, width / 2, foot + STATUS_HEIGHT / 2, width - 12);
  }
}
