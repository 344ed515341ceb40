// expect: This lesson asks for recursion
import { isOpen, keyOf, STEPS } from './squares';

export default function controller(maze: Maze) {
  const seen = new Set<string>();
  const wayHome: string[] = [];
  while (!maze.isDone()) {
    const [row, column] = [maze.getRow(), maze.getColumn()];
    seen.add(keyOf(row, column));
    const step = STEPS.filter(({ way }) => isOpen(maze.look(way)))
      .filter(({ rows, columns }) => !seen.has(keyOf(row + rows, column + columns)))
      .pop();
    maze.move(step ? step.way : wayHome.pop()!);
    if (step) wayHome.push(step.back);
  }
}
