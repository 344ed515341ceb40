// expect: row 1, column 1
export default function controller(maze: Maze) {
  maze.move('right');
  maze.paint('orange');
  maze.paint('yellow');
  maze.move('right');
  maze.move('down');
  maze.move('right');
  maze.paint('green');
  maze.move('right');
  maze.paint('blue');
}
