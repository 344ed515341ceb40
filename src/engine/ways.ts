import { DIRECTIONS, indexOf, neighbour, type Maze, type Square } from '../maze/maze';
import { canSwim } from '../maze/thin-walls';

export function openNeighbours(maze: Maze, square: Square): Square[] {
  return DIRECTIONS.filter((way) => canSwim(maze, square, way)).map((way) =>
    neighbour(square, way),
  );
}

/** The square of the straight-line distance, which is enough to compare by. */
export function apart(a: Square, b: Square): number {
  const [rows, columns] = [a.row - b.row, a.column - b.column];
  return rows * rows + columns * columns;
}

export interface Reached {
  square: Square;
  /** The one before it on a shortest way. Null for where the search began. */
  before: Reached | null;
}

/** Every square that can be reached, nearest first. `barred` is never entered. */
export function* spread(maze: Maze, from: Square, barred = from): Generator<Reached> {
  const seen = new Set([indexOf(maze, from), indexOf(maze, barred)]);
  const queue: Reached[] = [{ square: from, before: null }];
  for (const reached of queue) {
    yield reached;
    for (const square of openNeighbours(maze, reached.square)) {
      const index = indexOf(maze, square);
      if (seen.has(index)) continue;
      seen.add(index);
      queue.push({ square, before: reached });
    }
  }
}

/**
 * A shortest way to the target, both ends included. If the target is not among the `horizon`
 * nearest squares, it leads to the one of them that lies closest to it.
 */
export function wayTowards(
  maze: Maze,
  from: Square,
  target: Square,
  { barred = from, horizon = Infinity } = {},
): Square[] {
  let best: Reached | null = null;
  let left = horizon;
  for (const reached of spread(maze, from, barred)) {
    const distance = apart(reached.square, target);
    if (!best || distance < apart(best.square, target)) best = reached;
    if (distance === 0 || --left === 0) break;
  }
  const way = [];
  for (let at = best; at; at = at.before) way.push(at.square);
  return way.reverse();
}
