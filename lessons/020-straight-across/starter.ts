export default function controller(maze: Maze) {
  // One move is not enough. Repeat it with a for loop.
  maze.moveRight();
}
