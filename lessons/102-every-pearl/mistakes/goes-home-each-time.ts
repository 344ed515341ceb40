// expect: are allowed here
import { findRoute } from './routes';

export default function controller(maze: Maze) {
  const hasPearl = (row: number, column: number) => maze.squareAt(row, column) === 'pearl';
  const homeRow = maze.getRow();
  const homeColumn = maze.getColumn();
  const isHome = (row: number, column: number) => row === homeRow && column === homeColumn;
  while (!maze.isDone()) {
    for (const way of findRoute(maze, hasPearl)) maze.move(way);
    for (const way of findRoute(maze, isHome)) maze.move(way);
  }
}
