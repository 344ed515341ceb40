import { isFleeEnding } from '../../../engine/chase';
import { difficultyOf } from '../../../engine/difficulty';
import type { HunterGlimpse } from '../../../engine/glimpse';
import type { Pearl } from '../../../engine/pearls';
import type { Place } from '../../../engine/place';
import { pointAlong, pointOf, type Point, type Town } from '../../../maze/town';
import { Compass } from '../../games/compass';
import type { Layer } from '../../games/layer';
import type { ThemeName } from '../../theme.svelte';
import type { LiveChase } from './live-chase.svelte';
import { MODES, RESTING } from './words';

const GROUND: Record<ThemeName, { land: string; bank: string; water: string }> = {
  light: { land: '#f1e6cd', bank: '#c9ab7c', water: '#58b4e8' },
  dark: { land: '#111c28', bank: '#4f86b5', water: '#134a75' },
};
const INK = '#14213d';
const GOLD = '#ffd84a';
const ALARM = '#d92d20';
/** In CSS pixels. */
const MIN_FISH = 26;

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
  for (const point of points) layer.disc(point, radius + pixel, INK);
  for (const point of points) layer.disc(point, radius, '#fff6f4');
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
      layer.disc(pointOf(town, pearl), size * (0.42 + 0.05 * beat), `${GOLD}b0`);
      layer.sprite('powerPearl', pointOf(town, pearl), size * 1.5);
    }

    if (phase === 'ready') this.#compass.reset();
    const dory = this.#compass.swimmer('dory', view.dory);
    if (phase === 'caught' || phase === 'over') this.#burst(layer, dory, size);
    else layer.disc(dory, size * 0.56, '#ffffffa8');
    if (phase === 'ready') this.#ring(layer, dory, size * 0.9, 1, GOLD);
    const wiggle = phase === 'playing' && !calm ? 0.1 * Math.sin(this.game.seconds * 18) : 0;
    layer.swimmer('dory', { ...dory, bearing: dory.bearing + wiggle }, size);

    for (const hunter of view.hunters) this.#hunter(layer, hunter, size);
    for (const { place, points, age } of prizes) {
      const { x, y } = this.#pointOf(place);
      layer.text(`+${points}`, { x, y: y - size * (calm ? 0.8 : 0.4 + age) }, 20, GOLD, INK);
    }
  }

  #pointOf({ from, to, part }: Place): Point {
    return pointAlong(this.game.town, from, to, part);
  }

  #hunter(layer: Layer, hunter: HunterGlimpse, size: number): void {
    const { id, state } = hunter;
    const swimmer = this.#compass.swimmer(id, hunter);
    layer.pen.globalAlpha = state === 'rest' ? 0.55 : 1;
    layer.swimmer(state === 'flee' ? 'fleeing' : id, swimmer, size, -1);
    layer.pen.globalAlpha = 1;
    if (state === 'flee') {
      const hunt = this.game.world.hunt!;
      const left = hunt.modeLeft / difficultyOf(this.game.levelNumber).flee;
      return this.#ring(layer, swimmer, size * 0.62, left, isFleeEnding(hunt) ? ALARM : '#fff');
    }
    const badge = { x: swimmer.x + size * 0.36, y: swimmer.y - size * 0.5 };
    const [ground, ink] = state === 'chase' ? [ALARM, '#fff'] : ['#fff', INK];
    const radius = size * 0.22;
    const { sign } = state === 'rest' ? RESTING : MODES[state];
    layer.disc(badge, radius + layer.pixel, ink);
    layer.disc(badge, radius, ground);
    layer.text(sign, badge, (radius * 1.7) / layer.pixel, ink, 'transparent');
  }

  #ring({ pen, pixel }: Layer, { x, y }: Point, radius: number, part: number, color: string): void {
    pen.beginPath();
    pen.arc(x, y, radius, -Math.PI / 2, (2 * part - 0.5) * Math.PI);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 5.5 * pixel }).stroke();
    Object.assign(pen, { strokeStyle: color, lineWidth: 3.5 * pixel }).stroke();
  }

  #burst({ pen, pixel }: Layer, { x, y }: Point, size: number): void {
    pen.beginPath();
    for (let corner = 0; corner < 20; corner++) {
      const [angle, reach] = [(corner * Math.PI) / 10, size * (corner % 2 ? 0.65 : 1.1)];
      pen.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
    }
    pen.closePath();
    Object.assign(pen, { fillStyle: GOLD, strokeStyle: ALARM, lineWidth: 2 * pixel });
    pen.fill();
    pen.stroke();
  }
}
