import { InputError } from './input-error';
import { isOpen, middleOf, squareOf, type Maze, type Square } from './maze';
import type { Polyline } from './streets/line';
import { stock } from './streets/stock';
import { thickenWalls } from './thicken-walls';
import { MAX_TOWN_SIDE, sealTown, type Town } from './town';

/** Each unbroken row or column of open squares. */
function straightRoads(maze: Maze): Polyline[] {
  const roads: Polyline[] = [];
  for (const [down, right] of [
    [0, 1],
    [1, 0],
  ] as const) {
    for (let index = 0; index < maze.tiles.length; index++) {
      const { row, column } = squareOf(maze, index);
      const on = (steps: number): Square => ({
        row: row + down * steps,
        column: column + right * steps,
      });
      if (isOpen(maze, on(-1))) continue;
      let length = 0;
      while (isOpen(maze, on(length))) length++;
      if (length > 1) roads.push([middleOf(on(0)), middleOf(on(length - 1))]);
    }
  }
  return roads;
}

/**
 * Any maze as a town with straight roads. It gets pearls and hunters' starts if it has none.
 * Throws an InputError if it is too large or too cramped.
 */
export function townOfMaze(drawn: Maze, name: string): Town {
  const maze = thickenWalls(drawn);
  if (Math.max(maze.width, maze.height) > MAX_TOWN_SIDE) {
    const counted = drawn.walls ? ' with its thin walls as squares' : '';
    throw new InputError(
      `This maze is ${maze.width} by ${maze.height} squares${counted}, but a chase can be at most ` +
        `${MAX_TOWN_SIDE} by ${MAX_TOWN_SIDE}.`,
    );
  }
  const squares = Array.from(maze.tiles, (_, index) => squareOf(maze, index));
  return sealTown({
    name,
    maze: stock(maze),
    points: squares.map((square) => (isOpen(maze, square) ? middleOf(square) : null)),
    bends: {},
    roads: straightRoads(maze),
    bounds: null,
    attribution: '',
  });
}
