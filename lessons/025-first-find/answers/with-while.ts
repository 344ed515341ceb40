export default function controller(maze: Maze) {
  while (maze.shellsHere() === 0) {
    maze.paint('aqua');
    if (!maze.moveRight()) {
      break;
    }
  }
  if (maze.shellsHere() > 0) {
    maze.paint('gold');
  }
}
