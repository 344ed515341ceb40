import { findRoute } from './routes';

export default function controller(maze: Maze) {
  const hasPearl = (row: number, column: number) => maze.squareAt(row, column) === 'pearl';

  while (!maze.isDone()) {
    for (const way of findRoute(maze, hasPearl)) maze.move(way);
  }
}
