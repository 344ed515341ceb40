// expect: shell
export default function controller(maze: Maze) {
  while (maze.look('down') === 'water') {
    maze.move('down');
  }
  while (maze.shellsHere() > 1) {
    maze.takeShell();
  }
  while (maze.getRow() > 0) {
    maze.move('up');
  }
}
