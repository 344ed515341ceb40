import { isOpen, keyOf, STEPS } from './squares';

export default function controller(maze: Maze) {
  const queue = [[maze.getNemoRow(), maze.getNemoColumn(), 0]];
  const distances = new Map<string, number>();
  for (const [row, column, distance] of queue) {
    if (distances.has(keyOf(row, column)) || !isOpen(maze.squareAt(row, column))) continue;
    distances.set(keyOf(row, column), distance);
    for (const step of STEPS) queue.push([row + step.rows, column + step.columns, distance + 1]);
  }

  const distanceAt = (rows: number, columns: number) =>
    distances.get(keyOf(maze.getRow() + rows, maze.getColumn() + columns)) ?? Infinity;
  while (!maze.isDone()) {
    maze.move(STEPS.find((step) => distanceAt(step.rows, step.columns) < distanceAt(0, 0))!.way);
  }
}
