// expect: gold
export default function controller(maze: Maze) {
  for (let i = 0; i < maze.getWidth(); i++) {
    if (maze.shellsHere() > 0) {
      maze.paint('gold');
    }
    maze.paint('aqua');
    maze.moveRight();
  }
}
