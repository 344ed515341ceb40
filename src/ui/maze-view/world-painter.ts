import type { Glimpse, HunterGlimpse } from '../../engine/glimpse';
import { pointOf, type RoadPosition } from '../../engine/place';
import { rivalTrail } from '../../engine/race';
import type { Level } from '../../engine/world';
import { indexOf, middleOf, TILE, type Maze, type Point, type Square } from '../../maze/maze';
import type { Layer, LineStyle } from './layer';
import type { Palette } from './palette';
import type { SpriteName } from './sprites';
import { paintCoat } from './things-painter';

/** Where a swimmer is drawn, and how it is turned. */
export interface Pose extends Point {
  /** 1 looks right and -1 left. Dory passes through 0 as she turns around. */
  flip: number;
  /** In radians, nose down. */
  pitch: number;
  /** About the swimmer's own length: 1 has its back up, and -1 its belly. Unset is 1. */
  roll?: number;
}

/** Everyone who is drawn over the ground. */
export interface Cast {
  dory: Pose | null;
  turtle: Pose | null;
  hunters: (HunterGlimpse & Pose)[];
  nemo?: Square | null;
  isWithNemo?: boolean;
  /** As a flight runs out, a hunter's own shape shows through. */
  isFleeEnding?: boolean;
}

/** What lies on each square, by its index. */
export interface Ground {
  maze: Maze;
  tileAt(index: number): string;
  /** A CSS colour. */
  markAt?(index: number): string | undefined;
  /** `''` is no paint. */
  paintAt?(index: number): string;
}

const CORALS: SpriteName[] = ['coral', 'coral2', 'coral3'];
const SPRITE_OF_TILE: Record<string, SpriteName> = {
  [TILE.shark]: 'shark',
  [TILE.jellyfish]: 'jellyfish',
  [TILE.pearl]: 'pearl',
  [TILE.powerPearl]: 'powerPearl',
  [TILE.hunter]: 'hunter',
};

export function visibleSquares({ frame }: Layer, maze: Maze): Square[] {
  const span = (start: number, pixels: number, count: number): [number, number] => [
    Math.max(0, Math.floor(-start / frame.side) - 1),
    Math.min(count, Math.ceil((pixels - start) / frame.side) + 1),
  ];
  const [firstRow, endRow] = span(frame.top, frame.height, maze.height);
  const [firstColumn, endColumn] = span(frame.left, frame.width, maze.width);
  const squares = [];
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) squares.push({ row, column });
  }
  return squares;
}

export function paintGround(layer: Layer, ground: Ground, palette: Palette): void {
  const { pen } = layer;
  const { maze } = ground;
  pen.fillStyle = palette.water;
  pen.fillRect(0, 0, maze.width, maze.height);
  for (const square of visibleSquares(layer, maze)) {
    const { row, column } = square;
    const index = indexOf(maze, square);
    const [tile, mark] = [ground.tileAt(index), ground.markAt?.(index)];
    if (tile === TILE.wall) {
      // Half a pixel of overlap hides the seams between walls.
      const coral = CORALS[(row * 7 + column * 5 + row * column) % CORALS.length]!;
      layer.sprite(coral, middleOf(square), 1 + layer.pixel);
    } else if ((row + column) % 2 === 1) layer.fill(square, palette.waterTint);
    const paint = ground.paintAt?.(index);
    if (paint) paintCoat(layer, square, paint);
    if (mark) {
      pen.globalAlpha = 0.7;
      layer.fill(square, mark, paint ? 0.25 : 0.06);
      pen.globalAlpha = 1;
    }
    const sprite = SPRITE_OF_TILE[tile];
    if (sprite) layer.sprite(sprite, middleOf(square), tile === TILE.powerPearl ? 1.7 : 0.9);
  }
}

/** Where the turtle has swum in this many ticks, if the level is a race. */
export function paintTurtleTrail(
  layer: Layer,
  { maze, game }: Level,
  ticks: number,
  palette: Palette,
  style: Omit<LineStyle, 'color'>,
): void {
  if (game?.kind !== 'race') return;
  layer.lines([rivalTrail(maze, game, ticks).map(middleOf)], { ...style, color: palette.rival });
}

/** On a plain grid, and only ever turned left or right. */
function levelPose(place: RoadPosition): Pose {
  const flip = place.to.column < place.from.column ? -1 : 1;
  return { ...middleOf(pointOf(place)), flip, pitch: 0 };
}

export function castOf(
  { dory, rival, hunters }: Glimpse,
  poseOf: (place: RoadPosition, id: string) => Pose = levelPose,
): Cast & { dory: Pose } {
  return {
    dory: poseOf(dory, 'dory'),
    turtle: rival && poseOf(rival, 'turtle'),
    hunters: hunters.map((hunter) => ({ ...hunter, ...poseOf(hunter, hunter.id) })),
  };
}

/** `sizeOf` is in squares. */
export function paintCast(layer: Layer, cast: Cast, sizeOf: (name: SpriteName) => number): void {
  const { pen } = layer;
  /** `faces` is -1 for art that looks left. */
  const paint = (name: SpriteName, pose: Pose, faces = 1, opacity = 1): void => {
    const { x, y, flip, pitch, roll = 1 } = pose;
    pen.save();
    pen.translate(x, y);
    pen.scale(flip, 1);
    pen.rotate(pitch);
    pen.scale(faces, roll);
    pen.globalAlpha = opacity;
    layer.sprite(name, { x: 0, y: 0 }, sizeOf(name));
    pen.restore();
  };
  const { dory, turtle, hunters, nemo, isWithNemo, isFleeEnding } = cast;
  if (nemo && !isWithNemo) layer.sprite('nemo', middleOf(nemo), sizeOf('nemo'));
  if (turtle) paint('turtle', turtle);
  if (nemo && isWithNemo) layer.sprite('together', middleOf(nemo), sizeOf('together'));
  else if (dory) paint('dory', dory);
  for (const hunter of hunters) {
    const { id, state } = hunter;
    if (state !== 'flee' || isFleeEnding) paint(id, hunter, -1, state === 'rest' ? 0.5 : 1);
    if (state === 'flee') paint('fleeing', hunter, -1, isFleeEnding ? 0.5 : 1);
  }
}
