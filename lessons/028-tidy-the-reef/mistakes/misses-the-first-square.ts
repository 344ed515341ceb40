// expect: row 1, column 0
export default function controller(maze: Maze) {
  for (let i = 0; i < maze.getWidth() - 1; i++) {
    maze.moveRight();
    if (maze.takeShell()) {
      maze.paint('seagreen');
    }
  }
  while (maze.shellsInBag() > 0) {
    maze.putShell();
  }
}
