export default function controller(maze: Maze) {
  maze.moveRight();
  // Write the next moves here, one on each line.
}
