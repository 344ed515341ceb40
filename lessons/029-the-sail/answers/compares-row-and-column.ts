export default function controller(maze: Maze) {
  for (let row = 0; row < maze.getHeight(); row++) {
    for (let column = 0; column < maze.getWidth(); column++) {
      if (column < row) {
        maze.paint('orange');
      } else if (column === row) {
        maze.paint('red');
      }
      maze.move('right');
    }
    while (maze.getColumn() > 0) {
      maze.move('left');
    }
    maze.move('down');
  }
}
