export default function controller(maze: Maze) {
  // Find the middle first.
  maze.putShell();
}
