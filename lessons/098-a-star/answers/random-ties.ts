import { isOpen, keyOf, STEPS } from './squares';

// Keeps the fewest moves to each square, and inspects Nemo's neighbours before it notices him.
export default function controller(maze: Maze) {
  const [nemoRow, nemoColumn] = [maze.getNemoRow(), maze.getNemoColumn()];
  const plans = [{ row: maze.getRow(), column: maze.getColumn(), route: [] as string[], score: 0 }];
  const fewest = new Map<string, number>();
  while (!maze.isDone()) {
    const plan = plans.sort((a, b) => a.score - b.score).shift()!;
    for (const { way, rows, columns } of STEPS) {
      const [row, column, route] = [plan.row + rows, plan.column + columns, [...plan.route, way]];
      if (!isOpen(maze.squareAt(row, column))) continue;
      if (route.length >= (fewest.get(keyOf(row, column)) ?? Infinity)) continue;
      fewest.set(keyOf(row, column), route.length);
      const distance = Math.abs(row - nemoRow) + Math.abs(column - nemoColumn);
      plans.push({ row, column, route, score: route.length + distance + Math.random() });
    }
    if (plan.row === nemoRow && plan.column === nemoColumn) {
      for (const way of plan.route) maze.move(way);
    }
  }
}
