import { findRoute } from './routes';

export default function controller(maze: Maze) {
  let pearls = maze.getPearls();
  while (pearls.length > 0) {
    const route = findRoute(maze, (row, column) =>
      pearls.some((pearl) => pearl.row === row && pearl.column === column),
    );
    maze.move(route[0]);
    pearls = maze.getPearls();
  }
}
