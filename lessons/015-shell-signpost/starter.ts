export default function controller(maze: Maze) {
  const shells = maze.shellsHere();
  // Choose one move.
}
