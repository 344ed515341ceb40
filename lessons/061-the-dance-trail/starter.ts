import { dance } from './dances';

export default function controller(maze: Maze) {
  for (const way of dance(maze.getWidth())) {
    maze.move(way);
    // Count this visit, and choose the colour.
    maze.paint('gold');
  }
}
