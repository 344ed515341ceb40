// expect: is blue, but it should be white
import { Brush } from './brush';

export default function controller(maze: Maze) {
  const warm = new Brush(['red', 'orange', 'gold']);
  for (let column = 0; column < maze.getWidth(); column++) {
    maze.paint(warm.nextColor());
    maze.moveDown();
    const cold = new Brush(['blue', 'white']);
    maze.paint(cold.nextColor());
    maze.moveUp();
    maze.moveRight();
  }
}
