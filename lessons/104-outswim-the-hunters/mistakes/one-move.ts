// expect: The program ended after 1 move, and the game went on without it
import { findRoute } from './routes';

export default function controller(maze: Maze) {
  const hasPearl = (row: number, column: number) => maze.squareAt(row, column) === 'pearl';
  maze.move(findRoute(maze, hasPearl, () => true)[0]);
}
