import { stairs } from './plans';

export default function controller(maze: Maze) {
  const plan = stairs(maze.getWidth());
  for (const line of plan) {
    console.log(line.way, line.squares, line.color);
  }
}
