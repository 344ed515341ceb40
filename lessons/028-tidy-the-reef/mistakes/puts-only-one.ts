// expect: shell
export default function controller(maze: Maze) {
  for (let i = 0; i < maze.getWidth() - 1; i++) {
    if (maze.takeShell()) {
      maze.paint('seagreen');
    }
    maze.moveRight();
  }
  if (maze.shellsInBag() > 0) {
    maze.putShell();
  }
}
