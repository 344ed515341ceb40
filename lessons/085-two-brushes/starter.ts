import { Brush } from './brush';

export default function controller(maze: Maze) {
  for (let column = 0; column < maze.getWidth(); column++) {
    // Paint the top square.
    maze.moveDown();
    // Paint the bottom square.
    maze.moveUp();
    maze.moveRight();
  }
}
