export default function controller(maze: Maze) {
  maze.moveRight();
  // Is this bed rich? Then go on to the other two.
}
