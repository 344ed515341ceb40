// expect: the square at row 1, column 10
import { dance } from './dances';

export default function controller(maze: Maze) {
  const visits = new Map<string, number>();

  for (const way of dance(maze.getWidth())) {
    maze.move(way);
    const key = `${maze.getRow()}${maze.getColumn()}`;
    const count = (visits.get(key) ?? 0) + 1;
    visits.set(key, count);
    if (count === 1) {
      maze.paint('gold');
    } else if (count === 2) {
      maze.paint('orange');
    } else {
      maze.paint('red');
    }
  }
}
