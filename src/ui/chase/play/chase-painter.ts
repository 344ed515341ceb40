import { isFleeEnding } from '../../../engine/chase';
import { difficultyOf } from '../../../engine/difficulty';
import type { HunterGlimpse } from '../../../engine/glimpse';
import type { Pearl } from '../../../engine/pearls';
import type { RoadPosition } from '../../../engine/place';
import type { Point } from '../../../maze/maze';
import { pointAlong, pointOf, type Town } from '../../../maze/town';
import { Compass } from '../../games/compass';
import type { Layer } from '../../maze-view/layer';
import { GOLD } from '../../maze-view/palette';
import { castOf, paintCast } from '../../maze-view/world-painter';
import type { ThemeName } from '../../theme.svelte';
import type { LiveChase } from './live-chase.svelte';
import { MODES, RESTING } from './words';

const GROUND: Record<ThemeName, { land: string; bank: string; water: string }> = {
  light: { land: '#f1e6cd', bank: '#c9ab7c', water: '#58b4e8' },
  dark: { land: '#111c28', bank: '#4f86b5', water: '#134a75' },
};
const INK = '#14213d';
const ALARM = '#d92d20';
/** In CSS pixels. */
const MIN_FISH = 26;

function disc({ pen }: Layer, { x, y }: Point, radius: number, color: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = color;
  pen.fill();
}

function ring(layer: Layer, middle: Point, radius: number, part: number, color: string): void {
  layer.ring(middle, radius, INK, 5.5 * layer.pixel, part);
  layer.ring(middle, radius, color, 3.5 * layer.pixel, part);
}

/** `size` is in CSS pixels. An outline keeps the text readable on any ground. */
function label(
  layer: Layer,
  text: string,
  at: Point,
  size: number,
  ink: string,
  outline: string,
): void {
  const { pen, pixel } = layer;
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(pixel, pixel);
  Object.assign(pen, { font: `800 ${size}px system-ui, sans-serif`, lineWidth: size / 4 });
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  Object.assign(pen, { fillStyle: ink, strokeStyle: outline });
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}

/** Over a map the water is thin, so that the streets show and yet the ones in play stand out. */
export function paintRoads(layer: Layer, town: Town, theme: ThemeName, overMap: boolean): void {
  const { pen } = layer;
  if (overMap) return layer.lines(town.roads, { color: '#1f8fe0', width: 0.8, alpha: 0.5 });
  const { land, bank, water } = GROUND[theme];
  pen.save();
  pen.resetTransform();
  pen.fillStyle = land;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
  layer.lines(town.roads, { color: bank, width: 1.12 });
  layer.lines(town.roads, { color: water, width: 0.92 });
}

export function paintPearls(layer: Layer, town: Town, pearls: Pearl[]): void {
  const { pixel } = layer;
  const radius = Math.max(0.14, 2.2 * pixel);
  const points = pearls.filter(({ power }) => !power).map((pearl) => pointOf(town, pearl));
  for (const point of points) disc(layer, point, radius + pixel, INK);
  for (const point of points) disc(layer, point, radius, '#fff6f4');
}

/** All that moves. */
export class ChasePainter {
  readonly #compass = new Compass((place) => this.#pointOf(place));

  constructor(private readonly game: LiveChase) {}

  /** `calm` leaves out all motion but the swimming. */
  paint(layer: Layer, powerPearls: Pearl[], calm: boolean): void {
    const { town, view, phase, prizes } = this.game;
    const size = Math.max(1.55, MIN_FISH * layer.pixel);
    const beat = calm ? 0 : Math.sin(this.game.seconds * 6);
    for (const pearl of powerPearls) {
      disc(layer, pointOf(town, pearl), size * (0.42 + 0.05 * beat), `${GOLD}b0`);
      layer.sprite('powerPearl', pointOf(town, pearl), size * 1.5);
    }

    if (phase === 'ready') this.#compass.reset();
    const cast = castOf(view, this.#compass.poseOf);
    const { dory } = cast;
    if (phase === 'caught' || phase === 'over') {
      layer.star(dory, 10, [size * 1.1, size * 0.65], ALARM, 2 * layer.pixel);
    } else disc(layer, dory, size * 0.56, '#ffffffa8');
    if (phase === 'ready') ring(layer, dory, size * 0.9, 1, GOLD);
    if (phase === 'playing' && !calm) dory.pitch += 0.1 * Math.sin(this.game.seconds * 18);
    paintCast(layer, cast, () => size);

    for (const hunter of cast.hunters) this.#badge(layer, hunter, size);
    for (const { place, points, age } of prizes) {
      const { x, y } = this.#pointOf(place);
      label(layer, `+${points}`, { x, y: y - size * (calm ? 0.8 : 0.4 + age) }, 20, GOLD, INK);
    }
  }

  #pointOf({ from, to, part }: RoadPosition): Point {
    return pointAlong(this.game.town, from, to, part);
  }

  /** Shows what a hunter is up to, or how long it will flee. */
  #badge(layer: Layer, hunter: HunterGlimpse & Point, size: number): void {
    const { state } = hunter;
    if (state === 'flee') {
      const hunt = this.game.world.hunt!;
      const left = hunt.modeLeft / difficultyOf(this.game.levelNumber).flee;
      return ring(layer, hunter, size * 0.62, left, isFleeEnding(hunt) ? ALARM : '#fff');
    }
    const badge = { x: hunter.x + size * 0.36, y: hunter.y - size * 0.5 };
    const [ground, ink] = state === 'chase' ? [ALARM, '#fff'] : ['#fff', INK];
    const radius = size * 0.22;
    const { sign } = state === 'rest' ? RESTING : MODES[state];
    disc(layer, badge, radius + layer.pixel, ink);
    disc(layer, badge, radius, ground);
    label(layer, sign, badge, (radius * 1.7) / layer.pixel, ink, 'transparent');
  }
}
