import { pointOf } from '../../engine/place';
import type { Growth } from '../../maze/generators/prim';
import { indexOf, middleOf, TILE } from '../../maze/maze';
import { Compass } from '../games/compass';
import type { Layer } from '../maze-view/layer';
import { GOLD, type Palette } from '../maze-view/palette';
import { castOf, paintCast, paintGround, paintTurtleTrail } from '../maze-view/world-painter';
import type { LiveRace } from './live-race.svelte';

/** Each racer keeps to its own side of a corridor, so that both trails show. */
const LANE = 0.14;
/** The newest squares of a growing maze glow. */
const GLOWING = 14;
/** In CSS pixels. */
const MIN_FISH = 22;

export function paintReef(
  layer: Layer,
  { maze, opened }: Growth,
  grown: number,
  palette: Palette,
): void {
  const water = new Set(opened.slice(0, grown).map((square) => indexOf(maze, square)));
  const tileAt = (index: number): string => (water.has(index) ? TILE.water : TILE.wall);
  paintGround(layer, { maze, tileAt }, { ...palette, waterTint: 'transparent' });
  if (grown === opened.length) return;
  for (const square of opened.slice(Math.max(0, grown - GLOWING), grown))
    layer.fill(square, `${GOLD}99`);
}

/** Dory's trail is a line and the turtle's is dots, so colour is not all that tells them apart. */
export class RacePainter {
  readonly #compass = new Compass((place, id) => {
    const { x, y } = middleOf(pointOf(place));
    const shift = id === 'dory' ? -LANE / 2 : LANE / 2;
    return { x: x + shift, y: y + shift };
  });

  paint(layer: Layer, { level, world, view, ticks, trail }: LiveRace, palette: Palette): void {
    if (ticks === 0) this.#compass.reset();
    paintTurtleTrail(layer, level, ticks, palette, { width: 0.19, dash: [0, 1 / 3], shift: LANE });
    const line = [...trail, pointOf(view.dory)].map(middleOf);
    layer.lines([line], { color: palette.trail, width: 0.17, shift: -LANE });

    const size = Math.max(1.25, MIN_FISH * layer.pixel);
    const cast = {
      ...castOf(view, this.#compass.poseOf),
      nemo: level.maze.nemo,
      isWithNemo: world.outcome === 'won',
    };
    paintCast(layer, cast, (name) => (name === 'together' ? size * 1.4 : size));
  }
}
