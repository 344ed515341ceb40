import { keyOf, STEPS } from './squares';

export default function controller(maze: Maze) {
  const seen = new Set<string>();

  function explore(row: number, column: number) {
    seen.add(keyOf(row, column));
    STEPS.forEach((step, index) => {
      const next = keyOf(row + step.rows, column + step.columns);
      if (maze.isDone() || seen.has(next) || !maze.move(step.way)) return;
      explore(row + step.rows, column + step.columns);
      if (!maze.isDone()) maze.move(STEPS[(index + 2) % 4].way);
    });
  }

  explore(maze.getRow(), maze.getColumn());
}
