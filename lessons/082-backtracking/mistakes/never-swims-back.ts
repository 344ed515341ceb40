// expect: she had not found Nemo
import { isOpen, keyOf, STEPS } from './squares';

export default function controller(maze: Maze) {
  explore(maze, new Set<string>());
}

/** Returns true if it finds Nemo. If not, it leaves Dory on the square where it began. */
function explore(maze: Maze, seen: Set<string>): boolean {
  if (maze.isDone()) return true;
  const row = maze.getRow();
  const column = maze.getColumn();
  seen.add(keyOf(row, column));
  maze.mark(row, column);

  for (const step of STEPS) {
    const next = keyOf(row + step.rows, column + step.columns);
    if (isOpen(maze.look(step.way)) && !seen.has(next)) {
      maze.move(step.way);
      if (explore(maze, seen)) return true;
    }
  }
  maze.mark(row, column, 'pink');
  return false;
}
