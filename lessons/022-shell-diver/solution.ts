export default function controller(maze: Maze) {
  while (maze.look('down') === 'water') {
    maze.move('down');
  }
  while (maze.shellsHere() > 0) {
    maze.takeShell();
  }
  while (maze.getRow() > 0) {
    maze.move('up');
  }
}
