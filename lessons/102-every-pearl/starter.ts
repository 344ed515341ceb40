import { findRoute } from './routes';

export default function controller(maze: Maze) {
  // This swims to the nearest square in column 1. Collect every pearl instead.
  const isGoal = (row: number, column: number) => column === 1;
  for (const way of findRoute(maze, isGoal)) maze.move(way);
}
