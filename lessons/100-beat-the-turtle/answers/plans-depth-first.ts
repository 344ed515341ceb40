import { isOpen, keyOf, STEPS } from './squares';

export default function controller(maze: Maze) {
  const seen = new Set<string>();

  function routeFrom(row: number, column: number): string[] | null {
    const sight = maze.squareAt(row, column);
    if (sight === 'nemo') return [];
    if (!isOpen(sight) || seen.has(keyOf(row, column))) return null;
    seen.add(keyOf(row, column));
    for (const step of STEPS) {
      const rest = routeFrom(row + step.rows, column + step.columns);
      if (rest) return [step.way, ...rest];
    }
    return null;
  }

  for (const way of routeFrom(maze.getRow(), maze.getColumn())!) maze.move(way);
}
