// expect: are allowed here
import { isOpen, keyOf, STEPS } from './squares';

/** A square, the moves that lead there from Dory, and how promising it is. Lower is better. */
interface Plan {
  row: number;
  column: number;
  route: string[];
  score: number;
}

export default function controller(maze: Maze) {
  // The first plan has no rival, so its score does not matter.
  const start: Plan = { row: maze.getRow(), column: maze.getColumn(), route: [], score: 0 };
  const queue = [start];
  const seen = new Set<string>();

  while (queue.length > 0) {
    queue.sort((a, b) => a.score - b.score);
    const plan = queue.shift()!;
    if (seen.has(keyOf(plan.row, plan.column))) continue;
    seen.add(keyOf(plan.row, plan.column));
    maze.mark(plan.row, plan.column);
    if (maze.squareAt(plan.row, plan.column) === 'nemo') {
      for (const way of plan.route) maze.move(way);
      return;
    }
    for (const step of STEPS) {
      const row = plan.row + step.rows;
      const column = plan.column + step.columns;
      if (isOpen(maze.squareAt(row, column))) {
        const route = [...plan.route, step.way];
        queue.push({ row, column, route, score: route.length + distanceToNemo(maze, row, column) });
      }
    }
  }
}

function distanceToNemo(maze: Maze, row: number, column: number) {
  return (maze.getNemoRow() - row) + (maze.getNemoColumn() - column);
}
