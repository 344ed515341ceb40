import { swimTo } from './pond';

export default function controller(maze: Maze) {
  const ways = ['right', 'left'];
  let most = 0;
  let bestRow = 0;
  let bestColumn = 0;

  for (let row = 0; row < maze.getHeight(); row++) {
    for (let column = 0; column < maze.getWidth(); column++) {
      const pile = maze.shellsHere();
      if (pile > most) {
        most = pile;
        bestRow = row;
        bestColumn = column;
      }
      if (column < maze.getWidth() - 1) {
        maze.move(ways[row % 2]);
      }
    }
    maze.move('down');
  }

  swimTo(maze, bestRow, bestColumn);
  maze.paint('gold');
}
