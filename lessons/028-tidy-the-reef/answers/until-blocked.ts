export default function controller(maze: Maze) {
  while (true) {
    if (maze.shellsHere() === 1) {
      maze.takeShell();
      maze.paint('seagreen');
    }
    if (!maze.moveRight()) {
      break;
    }
  }
  const count = maze.shellsInBag();
  for (let i = 0; i < count; i++) {
    maze.putShell();
  }
}
