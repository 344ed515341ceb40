// expect: an index outside an array
import { pictureFor } from './pictures';
import { swimTo } from './pond';

export default function controller(maze: Maze) {
  const picture = pictureFor(maze.getWidth());

  for (let row = 0; row < picture.length; row++) {
    for (let column = 0; column < picture[0].length; column++) {
      swimTo(maze, row, column);
      maze.paint(picture[column][row]);
    }
  }
}
