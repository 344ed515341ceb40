import { isOpen, keyOf, STEPS } from './squares';

// Takes the newest plan of a tie, and inspects a neighbour only if it is not seen.
export default function controller(maze: Maze) {
  const plans = [{ row: maze.getRow(), column: maze.getColumn(), route: [] as string[] }];
  const score = ({ row, column, route }: (typeof plans)[0]) =>
    route.length + Math.abs(row - maze.getNemoRow()) + Math.abs(column - maze.getNemoColumn());
  const seen = new Set<string>();
  while (true) {
    const plan = plans.sort((a, b) => score(b) - score(a)).pop()!;
    if (seen.has(keyOf(plan.row, plan.column))) continue;
    seen.add(keyOf(plan.row, plan.column));
    for (const { way, rows, columns } of STEPS) {
      const [row, column, route] = [plan.row + rows, plan.column + columns, [...plan.route, way]];
      if (seen.has(keyOf(row, column))) continue;
      const sight = maze.squareAt(row, column);
      if (sight === 'nemo') return route.forEach((move) => maze.move(move));
      if (isOpen(sight)) plans.push({ row, column, route });
    }
  }
}
