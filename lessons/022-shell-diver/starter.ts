export default function controller(maze: Maze) {
  while (maze.look('down') === 'water') {
    maze.move('down');
  }
  if (maze.shellsHere() > 0) {
    maze.takeShell();
  }
  while (maze.getRow() > 1) {
    maze.move('up');
  }
}
