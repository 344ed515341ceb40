import { DIRECTIONS, neighbour, TILE, type Direction, type Maze, type Square } from '../maze';
import type { Generator, Sketch } from './sketch';

interface Carving {
  /** Every second square of every second row. All of them end up as water. */
  rooms: Square[];
  /** Walls left standing between two rooms. */
  partitions: Square[];
  /** Every square of water, in the order in which it was opened. */
  opened: Square[];
}

/** Randomised Prim: there is exactly one way between any two squares of water. */
export function carve(sketch: Sketch): Carving {
  sketch.fill(TILE.wall);
  const border = Math.min(sketch.width, sketch.height) >= 5 ? 1 : 0;
  const isRoom = ({ row, column }: Square): boolean =>
    Math.min(row, column) >= border &&
    row < sketch.height - border &&
    column < sketch.width - border;
  const carving: Carving = { rooms: [], partitions: [], opened: [] };
  const frontier: { wall: Square; direction: Direction }[] = [];
  const enter = (room: Square): void => {
    sketch.set(room, TILE.water);
    carving.rooms.push(room);
    carving.opened.push(room);
    for (const direction of DIRECTIONS) {
      const wall = neighbour(room, direction);
      const beyond = neighbour(wall, direction);
      if (isRoom(beyond) && sketch.get(beyond) === TILE.wall) frontier.push({ wall, direction });
    }
  };

  enter({ row: border, column: border });
  // A maze two squares wide may have space for one room only, and Nemo needs a square too.
  if (frontier.length === 0) enter({ row: 0, column: 1 });
  while (frontier.length > 0) {
    const { wall, direction } = sketch.draw(frontier);
    const beyond = neighbour(wall, direction);
    if (sketch.get(beyond) === TILE.water) {
      carving.partitions.push(wall);
    } else {
      sketch.set(wall, TILE.water);
      carving.opened.push(wall);
      enter(beyond);
    }
  }
  return carving;
}

/** The first variant runs from corner to corner; the others, between any two rooms. */
function place(sketch: Sketch, rooms: Square[], variant: number): Maze {
  if (variant > 0) return sketch.finish(sketch.draw(rooms), sketch.draw(rooms));
  const farthest = rooms.reduce((a, b) => (b.row + b.column > a.row + a.column ? b : a));
  return sketch.finish(rooms[0]!, farthest);
}

export interface Growth {
  maze: Maze;
  /** Every square of water, in the order in which it was carved out of solid wall. */
  opened: Square[];
}

export function grow(sketch: Sketch, variant: number): Growth {
  const { rooms, opened } = carve(sketch);
  return { maze: place(sketch, rooms, variant), opened };
}

export const prim: Generator = {
  about: 'Labyrinth',
  minHeight: 1,
  sizes: ['2x1', '5x1', '3x3', '7x3', '7x7', '11x9', '15x11', '21x15'],
  make: (sketch, variant) => grow(sketch, variant).maze,
};

export function openSomeWalls(sketch: Sketch, partitions: Square[]): void {
  for (let gaps = Math.ceil(partitions.length / 4); gaps > 0; gaps--) {
    sketch.set(sketch.draw(partitions), TILE.water);
  }
}

/** A Prim maze with a quarter of its inner walls opened, which leaves loops and islands. */
export const loops: Generator = {
  about: 'Labyrinth with loops',
  minHeight: 1,
  sizes: ['2x1', '3x3', '7x3', '7x7', '9x7', '11x9', '15x11', '21x15'],
  make(sketch, variant) {
    const { rooms, partitions } = carve(sketch);
    openSomeWalls(sketch, partitions);
    return place(sketch, rooms, variant);
  },
};
