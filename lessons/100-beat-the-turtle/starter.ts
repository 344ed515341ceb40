import { isOpen, keyOf, STEPS } from './squares';

export default function controller(maze: Maze) {
  for (const way of planRoute(maze)) maze.move(way);
}

/** The moves that lead from Dory to Nemo. */
function planRoute(maze: Maze): string[] {
  const queue = [{ row: maze.getRow(), column: maze.getColumn() }];
  // For each square's key, the step that led there. None led to Dory's.
  const cameBy = new Map();
  cameBy.set(keyOf(maze.getRow(), maze.getColumn()), null);

  // Search, and then follow the notes back from Nemo.
  const route: string[] = [];
  return route;
}
