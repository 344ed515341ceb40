import { Brush } from './brush';

export default function controller(maze: Maze) {
  const warm = new Brush(['red', 'orange', 'gold']);
  const cold = new Brush(['blue', 'white']);
  for (let column = 0; column < maze.getWidth(); column++) {
    maze.paint(warm.nextColor());
    maze.moveDown();
    maze.paint(cold.nextColor());
    maze.moveUp();
    maze.moveRight();
  }
}
