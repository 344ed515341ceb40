import { isFleeEnding } from '../../engine/chase';
import { glimpse } from '../../engine/glimpse';
import { pointOf } from '../../engine/place';
import { paintAt, shellsAt, wallAt } from '../../engine/things';
import { DIRECTIONS, indexOf, middleOf, neighbour, sameSquare } from '../../maze/maze';
import type { Point, Square } from '../../maze/maze';
import { wallIdOf } from '../../maze/thin-walls';
import { paintFailure, paintFlight, paintHeading, paintSplash } from './action-painter';
import type { Frame } from './camera';
import type { Extras } from './extras';
import { paintFlag, paintFooter, paintNumbers } from './labels-painter';
import { Layer } from './layer';
import { Overview } from './overview';
import { markColor, type Palette } from './palette';
import { ease } from './pose';
import type { Deed, Scene } from './scene';
import type { SpriteName } from './sprites';
import { MIN_DETAIL_SIDE, paintCount, paintDiffering, paintPile } from './things-painter';
import { paintWalls, wallLine } from './things-painter';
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
  /** Squares that are not as a target has them. */
  differing: Square[];
  /** Where the learner expects Dory to end. */
  predicted?: Square | null;
  extras: Extras;
}

/** What Dory is in the middle of doing on the spot, if it works. */
function underWay({ scene: { deed }, progress }: Picture): Deed | null {
  return progress < 1 && !deed?.failed ? deed : null;
}

/** Below this many pixels a square is only a colour. */
const MIN_PICTURE_SIDE = 9;
/** In CSS pixels. Nobody is drawn smaller, so that they can be found in a huge maze. */
const MIN_FISH = 20;
/** In squares. The others fill one. */
const SIZES: { [name in SpriteName]?: number } = { dory: 0.92, nemo: 0.83, turtle: 0.9 };
/** With a heading Dory is this much of her size, to leave room for its arrow. */
const HEADED = 0.8;
/** More marks than this would slow each frame, and say no more. */
const MOST_DIFFERING = 2000;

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
    let piles: [Square, number][] = [];
    if (frame.side >= MIN_PICTURE_SIDE) {
      const squares = visibleSquares(layer, scene.maze);
      this.#ground(picture);
      this.#trail(picture, squares);
      piles = this.#piles(picture, squares);
      this.#walls(picture, squares);
    } else this.#overview.paint(layer, scene, palette);
    this.#hints(picture);
    this.#cast(picture);
    this.#counts(picture, piles);
    this.#bump(picture);
    if (picture.predicted) paintFlag(layer, picture.predicted);
    paintNumbers(layer, scene.maze, palette);
    this.#footer(picture);
  }

  #ground(picture: Picture): void {
    const { scene, progress, palette } = picture;
    const { maze, marks, before, world } = scene;
    const colors = scene.recording.colors.map(markColor);
    const deed = underWay(picture);
    // The old paint lies there until the new has covered it.
    const painted = deed?.kind === 'paint' && deed.color ? before : world;
    const ground = {
      maze,
      tileAt: (index: number) => scene.tileAt(index),
      markAt: (index: number) => (marks[index] ? colors[marks[index] - 1] : undefined),
      paintAt: (index: number) => paintAt(maze, painted, index),
    };
    paintGround(this.#layer, ground, palette);
    if (deed?.kind === 'paint') paintSplash(this.#layer, scene, progress);
  }

  /** Returns them, since their counts go on top of the fish. */
  #piles(picture: Picture, squares: Square[]): [Square, number][] {
    const { maze, before, world, hasBag } = picture.scene;
    // A shell that is in flight is neither on its pile nor in the bag.
    const lying = underWay(picture)?.kind === 'put' ? before : world;
    const piles: [Square, number][] = [];
    for (const square of hasBag ? squares : []) {
      const count = shellsAt(maze, lying, indexOf(maze, square));
      if (count === 0) continue;
      paintPile(this.#layer, square, count);
      piles.push([square, count]);
    }
    return piles;
  }

  #counts({ scene: { world }, frame, extras }: Picture, piles: [Square, number][]): void {
    for (const [square, count] of piles) {
      const isUnderDory = extras.position && sameSquare(square, world.dory);
      // In a small square a count would hide one or two shells, which can be counted by eye.
      if (!isUnderDory && frame.side < MIN_DETAIL_SIDE * (count > 2 ? 1 : 1.5)) continue;
      const isArrowBelow = isUnderDory && extras.heading && world.facing === 'down';
      paintCount(this.#layer, square, count, isArrowBelow ? 'top' : 'bottom');
    }
  }

  #walls(picture: Picture, squares: Square[]): void {
    const { maze, world } = picture.scene;
    if (!maze.walls && !world.changes.walls) return;
    const deed = underWay(picture);
    const growing = deed?.kind === 'build' && wallIdOf(maze, world.dory, deed.side);
    const lines = [];
    for (const square of squares) {
      for (const side of ['right', 'down'] as const) {
        if (!wallAt(maze, world, square, side)) continue;
        const isGrowing = wallIdOf(maze, square, side) === growing;
        lines.push(wallLine(square, side, isGrowing ? ease(picture.progress) : 1));
      }
    }
    paintWalls(this.#layer, lines);
  }

  #trail({ scene, pose, progress, palette }: Picture, squares: Square[]): void {
    const { maze, trail, lastMove, before } = scene;
    const swimming = progress < 1 && lastMove?.kind === 'move' && lastMove.direction;
    const lines: Point[][] = [];
    for (const square of squares) {
      const exits = trail[indexOf(maze, square)]!;
      for (let bit = 0; exits >> bit; bit++) {
        if (!(exits & (1 << bit))) continue;
        const direction = DIRECTIONS[bit]!;
        const isSwum = swimming === direction && sameSquare(square, before.dory);
        lines.push([middleOf(square), isSwum ? pose : middleOf(neighbour(square, direction))]);
      }
    }
    // Where there are things to look at, the trail must not draw the eye from them.
    const isFine = scene.hasBag || maze.paint || scene.recording.paints.length > 0;
    this.#layer.lines(lines, { color: palette.trail, width: isFine ? 0.06 : 0.14, alpha: 0.6 });
  }

  #hints({ expected, flagged, differing, palette }: Picture): void {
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
    paintDiffering(this.#layer, differing.slice(0, MOST_DIFFERING), palette);
  }

  #cast({ scene, pose, progress, palette, extras }: Picture): void {
    const layer = this.#layer;
    const { level, before, world } = scene;
    const [{ nemo }, { hunt }] = [level.maze, world];
    const moment = ease(progress);
    const from = progress >= 1 && !hunt?.caught ? world : before;
    const ticks = from.tick + (world.tick - from.tick) * moment;
    const style = { width: Math.max(0.07, layer.pixel), shift: -0.23 };
    paintTurtleTrail(layer, level, ticks, palette, style);
    if (hunt?.caught && moment >= hunt.caught.moment) layer.ring(pose, 0.85, palette.alarm, 0.12);
    const isWithNemo =
      !!nemo && Math.hypot(pose.x - 0.5 - nemo.column, pose.y - 0.5 - nemo.row) < 0.15;
    const cast = {
      ...castOf(glimpse(level, from, world, moment)),
      dory: extras.position ? pose : null,
      nemo,
      isWithNemo: extras.position && isWithNemo,
      isFleeEnding: !!hunt && isFleeEnding(hunt),
    };
    const sizeOf = (name: SpriteName): number => {
      const part = extras.heading && (name === 'dory' || name === 'together') ? HEADED : 1;
      return Math.max((SIZES[name] ?? 1) * part, MIN_FISH * layer.pixel);
    };
    paintCast(layer, cast, sizeOf);
    if (extras.position && extras.heading) paintHeading(layer, pose, sizeOf('dory'));
  }

  /** A star where Dory met what blocked her, or the sign of another failure. It stays until her next move. */
  #bump({ scene: { lastMove, before, deed }, progress, palette }: Picture): void {
    const layer = this.#layer;
    if (deed?.failed) {
      const missing = deed.kind === 'take' ? 'shell' : deed.kind === 'put' ? 'emptyBag' : null;
      paintFailure(layer, middleOf(before.dory), missing, palette);
    }
    if (lastMove?.kind !== 'bump' || progress < 0.45) return;
    const at = pointOf({
      from: before.dory,
      to: neighbour(before.dory, lastMove.direction),
      part: 0.5,
    });
    const size = Math.max(0.2, 6 * layer.pixel) * (1 + Math.sin(Math.PI * progress) * 0.6);
    layer.star(middleOf(at), 8, [size, size / 2], palette.alarm, size / 6);
  }

  #footer(picture: Picture): void {
    const { scene, progress, palette, extras } = picture;
    const { maze, before, world, status } = scene;
    const text = status || (extras.heading ? `Facing ${world.facing}` : '');
    if (!text && !extras.bag) return;
    const kind = underWay(picture)?.kind;
    const bag = extras.bag ? (kind === 'take' ? before : world).bag : null;
    const at = paintFooter(this.#layer, maze, { bag, text }, palette);
    if (kind !== 'take' && kind !== 'put') return;
    const part = ease(kind === 'take' ? progress : 1 - progress);
    paintFlight(this.#layer, middleOf(before.dory), at, part);
  }
}
