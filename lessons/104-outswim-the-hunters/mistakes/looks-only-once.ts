// expect: That was her last life
import { findRoute } from './routes';

export default function controller(maze: Maze) {
  const hasPearl = (row: number, column: number) => maze.squareAt(row, column) === 'pearl';
  const hunters = maze.getHunters();
  const isSafe = (row: number, column: number) => hunters.every((hunter) => hunter.row !== row || hunter.column !== column);

  while (!maze.isDone()) {
    const route = findRoute(maze, hasPearl, isSafe);
    if (route.length > 0) maze.move(route[0]);
    else maze.wait();
  }
}
