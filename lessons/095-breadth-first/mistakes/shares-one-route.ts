// expect: she had not found Nemo
import { isOpen, keyOf, STEPS } from './squares';

/** The parts that every plan has: a square, and the moves that lead there from Dory. */
interface Plan {
  row: number;
  column: number;
  route: string[];
}

export default function controller(maze: Maze) {
  const start: Plan = { row: maze.getRow(), column: maze.getColumn(), route: [] };
  const queue = [start];
  const seen = new Set([keyOf(start.row, start.column)]);

  while (queue.length > 0) {
    const plan = queue.shift()!;
    maze.mark(plan.row, plan.column);
    if (maze.squareAt(plan.row, plan.column) === 'nemo') {
      for (const way of plan.route) maze.move(way);
      return;
    }
    for (const step of STEPS) {
      const row = plan.row + step.rows;
      const column = plan.column + step.columns;
      if (isOpen(maze.squareAt(row, column)) && !seen.has(keyOf(row, column))) {
        seen.add(keyOf(row, column));
        plan.route.push(step.way);
        queue.push({ row, column, route: plan.route });
      }
    }
  }
}
