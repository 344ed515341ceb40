import { DIRECTIONS, indexOf, isInside, neighbour, TILE, type Square } from '../maze';
import type { Generator, Sketch } from './sketch';

const ANIMALS = [TILE.shark, TILE.jellyfish];

/** The first three variants have just one obstacle: midway, in the last column, and next door. */
function blockedColumns(sketch: Sketch, variant: number): number[] {
  const last = sketch.width - 1;
  const only = [Math.ceil(last / 2), last, 1][variant];
  if (only) return [only];
  const columns = Array.from({ length: last }, (_, index) => index + 1);
  const most = Math.min(last, sketch.height - 1);
  return Array.from({ length: sketch.between(Math.min(2, most), most) }, () =>
    sketch.draw(columns),
  );
}

function addDecoys(sketch: Sketch, route: Set<number>): void {
  const isClear = (square: Square): boolean =>
    !isInside(sketch, square) || sketch.get(square) === TILE.water;
  for (let tries = (sketch.width * sketch.height) / 8; tries >= 1; tries--) {
    const square = {
      row: sketch.between(0, sketch.height - 1),
      column: sketch.between(0, sketch.width - 1),
    };
    const alone = DIRECTIONS.every((direction) => isClear(neighbour(square, direction)));
    if (alone && !route.has(indexOf(sketch, square))) sketch.set(square, sketch.pick(ANIMALS));
  }
}

/** Single obstacles, with Nemo where the dodging rule (up one, right one) comes out. */
export const obstacles: Generator = {
  about: 'Single obstacles to dodge',
  typical: 3,
  minHeight: 2,
  sizes: ['2x2', '4x2', '5x3', '8x4', '13x6', '20x9'],
  make(sketch, variant) {
    sketch.fill(TILE.water);
    const blocked = new Set(blockedColumns(sketch, variant));
    const dory = { row: sketch.between(blocked.size, sketch.height - 1), column: 0 };
    const route = new Set([indexOf(sketch, dory)]);
    let here = dory;
    for (let column = 1; column < sketch.width; column++) {
      if (blocked.has(column)) {
        sketch.set(neighbour(here, 'right'), sketch.pick(ANIMALS));
        here = neighbour(here, 'up');
        route.add(indexOf(sketch, here));
      }
      here = neighbour(here, 'right');
      route.add(indexOf(sketch, here));
    }
    if (variant > 2) addDecoys(sketch, route);
    return sketch.finish(dory, here);
  },
};
