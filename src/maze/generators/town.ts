import { DIRECTIONS, isInside, neighbour, sameSquare, TILE, type Square } from '../maze';
import { carve, openSomeWalls } from './prim';
import type { Generator, Sketch } from './sketch';

const ROOMS_PER_PEARL = 4;

/** A dead end is a trap with a hunter behind, so each one gets a second way out. */
function openDeadEnds(sketch: Sketch, rooms: Square[]): void {
  for (const room of rooms) {
    const closed = DIRECTIONS.filter((way) => sketch.get(neighbour(room, way)) === TILE.wall);
    if (closed.length < 3) continue;
    const inner = closed.filter((way) => {
      const beyond = neighbour(neighbour(room, way), way);
      return isInside(sketch, beyond) && sketch.get(beyond) === TILE.water;
    });
    sketch.set(neighbour(room, sketch.pick(inner)), TILE.water);
  }
}

export const pearls: Generator = {
  about: 'Scattered pearls',
  minWidth: 5,
  minHeight: 5,
  sizes: ['5x5', '9x7', '15x11', '21x15'],
  make(sketch) {
    const { rooms, partitions } = carve(sketch);
    openSomeWalls(sketch, partitions);
    const dory = sketch.draw(rooms);
    for (let left = 1 + Math.ceil(rooms.length / ROOMS_PER_PEARL); left > 0; left--) {
      sketch.set(sketch.draw(rooms), TILE.pearl);
    }
    return sketch.finish(dory, null);
  },
};

/** Streets with no dead end, full of pearls, and the hunters as far from Dory as can be. */
export const town: Generator = {
  about: 'Town with hunters',
  minWidth: 5,
  minHeight: 5,
  sizes: ['11x9', '13x9', '15x11'],
  make(sketch) {
    const { rooms, partitions, opened } = carve(sketch);
    openSomeWalls(sketch, [...partitions]);
    openDeadEnds(sketch, rooms);
    const dory = sketch.draw(rooms);
    for (const square of [...opened, ...partitions]) {
      const isStreet = sketch.get(square) === TILE.water && !sameSquare(square, dory);
      if (isStreet) sketch.set(square, TILE.pearl);
    }
    const away = ({ row, column }: Square): number =>
      Math.abs(row - dory.row) + Math.abs(column - dory.column);
    rooms.sort((a, b) => away(a) - away(b));
    sketch.set(rooms.pop()!, TILE.hunter);
    for (let left = Math.min(4, Math.floor(rooms.length / 9)); left > 0; left--) {
      sketch.set(sketch.draw(rooms), TILE.powerPearl);
    }
    return sketch.finish(dory, null);
  },
};
