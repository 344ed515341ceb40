export default function controller(maze: Maze) {
  maze.moveRight();
  if (maze.shellsHere() > 3) {
    maze.paint('gold');
  }
  maze.moveRight();
  if (maze.shellsHere() > 3) {
    maze.paint('gold');
  }
  maze.moveRight();
  if (maze.shellsHere() > 3) {
    maze.paint('gold');
  }
}
