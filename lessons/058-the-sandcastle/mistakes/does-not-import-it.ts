// expect: There is nothing called “castle”
import { stairs } from './plans';

export default function controller(maze: Maze) {
  const plan = castle(maze.getWidth());
  for (const line of plan) {
    for (let i = 0; i < line.squares; i++) {
      maze.move(line.way);
      maze.paint(line.color);
    }
  }
}
