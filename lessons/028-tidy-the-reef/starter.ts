export default function controller(maze: Maze) {
  // Collect the shells. Then empty the bag into the box.
  maze.moveRight();
}
