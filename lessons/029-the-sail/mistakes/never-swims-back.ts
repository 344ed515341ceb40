// expect: orange
export default function controller(maze: Maze) {
  for (let row = 0; row < maze.getHeight(); row++) {
    for (let step = 0; step < row; step++) {
      maze.paint('orange');
      maze.move('right');
    }
    maze.paint('red');
    maze.move('down');
  }
}
