// expect: yellow
export default function controller(maze: Maze) {
  maze.move('right');
  maze.paint('orange');
  maze.move('right');
  maze.paint(yellow);
  maze.move('down');
  maze.move('right');
  maze.paint('green');
  maze.move('right');
  maze.paint('blue');
}
