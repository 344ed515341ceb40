import type { Glimpse } from '../../engine/glimpse';
import { pointOf, type Place } from '../../engine/place';
import type { Growth } from '../../maze/generators/prim';
import { indexOf, squareOf, type Maze, type Square } from '../../maze/maze';
import type { Point } from '../../maze/town';
import { Compass } from '../games/compass';
import type { Layer } from '../games/layer';
import type { Palette } from '../maze-view/palette';

const CORALS = ['coral', 'coral2', 'coral3'] as const;
/** Each racer keeps to its own side of a corridor, so that both trails show. */
const LANE = 0.14;
/** The newest squares of a growing maze glow. */
const GLOWING = 14;
/** In CSS pixels. */
const MIN_FISH = 22;

export function middleOf({ row, column }: Square, shift = 0): Point {
  return { x: column + 0.5 + shift, y: row + 0.5 + shift };
}

export function paintReef(layer: Layer, growth: Growth, grown: number, palette: Palette): void {
  const { pen } = layer;
  const { maze, opened } = growth;
  const water = new Set(opened.slice(0, grown).map((square) => indexOf(maze, square)));
  pen.fillStyle = palette.wall;
  pen.fillRect(0, 0, maze.width, maze.height);
  for (let index = 0; index < maze.tiles.length; index++) {
    const square = squareOf(maze, index);
    const coral = CORALS[((index * index) % 101) % CORALS.length]!;
    if (!water.has(index)) layer.sprite(coral, middleOf(square), 1);
  }
  const fill = (squares: Square[], color: string): void => {
    pen.beginPath();
    for (const { row, column } of squares) pen.rect(column, row, 1, 1);
    pen.fillStyle = color;
    pen.fill();
  };
  fill(opened.slice(0, grown), palette.water);
  if (grown < opened.length) fill(opened.slice(Math.max(0, grown - GLOWING), grown), '#ffd84a99');
}

export interface RacePicture {
  maze: Maze;
  view: Glimpse;
  /** The squares that each has left behind. */
  trails: { dory: readonly Square[]; turtle: readonly Square[] };
  isAtStart: boolean;
  won: boolean;
  palette: Palette;
}

/** Dory's trail is a line and the turtle's is dots, so colour is not all that tells them apart. */
export class RacePainter {
  readonly #dory = new Compass((place) => middleOf(pointOf(place), -LANE / 2));
  readonly #turtle = new Compass((place) => middleOf(pointOf(place), LANE / 2));

  paint(layer: Layer, { maze, view, trails, isAtStart, won, palette }: RacePicture): void {
    if (isAtStart) for (const compass of [this.#dory, this.#turtle]) compass.reset();
    const line = (squares: readonly Square[], place: Place, lane: number): Point[][] => [
      [...squares, pointOf(place)].map((square) => middleOf(square, lane)),
    ];
    const dots = { color: palette.expected, width: 0.19, dash: [0, 1 / 3] };
    layer.lines(line(trails.turtle, view.rival!, LANE), dots);
    layer.lines(line(trails.dory, view.dory, -LANE), { color: palette.trail, width: 0.17 });

    const size = Math.max(1.25, MIN_FISH * layer.pixel);
    if (!won) layer.sprite('nemo', middleOf(maze.nemo!), size);
    layer.swimmer('turtle', this.#turtle.swimmer('turtle', view.rival!), size);
    if (won) layer.sprite('together', middleOf(maze.nemo!), size * 1.4);
    else layer.swimmer('dory', this.#dory.swimmer('dory', view.dory), size);
  }
}
