// expect: at the limit of 10,000 moves
import { findRoute } from './routes';

export default function controller(maze: Maze) {
  const hasPearl = (row: number, column: number) => maze.squareAt(row, column) === 'pearl';
  const route = findRoute(maze, hasPearl);
  while (!maze.isDone()) {
    for (const way of route) maze.move(way);
  }
}
