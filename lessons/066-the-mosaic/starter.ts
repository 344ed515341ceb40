import { pictureFor } from './pictures';
import { swimTo } from './pond';

export default function controller(maze: Maze) {
  const picture = pictureFor(maze.getWidth());

  // This paints only one square.
  swimTo(maze, 0, 0);
  maze.paint(picture[0][0]);
}
