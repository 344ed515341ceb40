// expect: gold
export default function controller(maze: Maze) {
  maze.moveRight();
  if (maze.shellsHere() > 4) {
    maze.paint('gold');
  }
  maze.moveRight();
  if (maze.shellsHere() > 4) {
    maze.paint('gold');
  }
  maze.moveRight();
  if (maze.shellsHere() > 4) {
    maze.paint('gold');
  }
}
