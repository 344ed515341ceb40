import { isOpen, keyOf, STEPS } from './squares';

/** A question about a square, which is answered with true or false. */
type Test = (row: number, column: number) => boolean;

/**
 * The moves from Dory to the nearest other square for which isGoal is true, over squares for
 * which isSafe is true. Empty if there is no such way.
 */
export function findRoute(maze: Maze, isGoal: Test, isSafe: Test): string[] {
  const queue = [{ row: maze.getRow(), column: maze.getColumn(), route: [] as string[] }];
  const seen = new Set([keyOf(maze.getRow(), maze.getColumn())]);
  for (const plan of queue) {
    for (const step of STEPS) {
      const row = plan.row + step.rows;
      const column = plan.column + step.columns;
      if (seen.has(keyOf(row, column))) continue;
      seen.add(keyOf(row, column));
      if (!isOpen(maze.squareAt(row, column)) || !isSafe(row, column)) continue;
      const route = [...plan.route, step.way];
      if (isGoal(row, column)) return route;
      queue.push({ row, column, route });
    }
  }
  return [];
}
