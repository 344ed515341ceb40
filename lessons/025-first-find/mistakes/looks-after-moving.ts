// expect: gold
export default function controller(maze: Maze) {
  for (let i = 0; i < maze.getWidth(); i++) {
    maze.paint('aqua');
    maze.moveRight();
    if (maze.shellsHere() > 0) {
      maze.paint('gold');
      break;
    }
  }
}
