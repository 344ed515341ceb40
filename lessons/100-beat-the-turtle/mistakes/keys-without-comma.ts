// expect: 12 wide and 12 high
import { isOpen, STEPS } from './squares';

export default function controller(maze: Maze) {
  for (const way of planRoute(maze)) maze.move(way);
}

/** The moves that lead from Dory to Nemo. */
function planRoute(maze: Maze): string[] {
  const queue = [{ row: maze.getRow(), column: maze.getColumn() }];
  // For each square's key, the step that led there. None led to Dory's.
  const cameBy = new Map();
  cameBy.set(keyOf(maze.getRow(), maze.getColumn()), null);

  while (queue.length > 0) {
    const here = queue.shift()!;
    for (const step of STEPS) {
      const row = here.row + step.rows;
      const column = here.column + step.columns;
      if (isOpen(maze.squareAt(row, column)) && !cameBy.has(keyOf(row, column))) {
        cameBy.set(keyOf(row, column), step);
        queue.push({ row, column });
      }
    }
  }

  const route: string[] = [];
  let row = maze.getNemoRow();
  let column = maze.getNemoColumn();
  while (cameBy.get(keyOf(row, column)) !== null) {
    const step = cameBy.get(keyOf(row, column));
    route.unshift(step.way);
    row -= step.rows;
    column -= step.columns;
  }
  return route;
}

function keyOf(row: number, column: number) {
  return `${row}${column}`;
}
