import { findRoute } from './routes';

export default function controller(maze: Maze) {
  const hasPearl = (row: number, column: number) => maze.squareAt(row, column) === 'pearl';
  const isSafe = (row: number, column: number) => true;

  // This ignores the hunters. Keep Dory away from them.
  while (!maze.isDone()) {
    for (const way of findRoute(maze, hasPearl, isSafe)) maze.move(way);
  }
}
