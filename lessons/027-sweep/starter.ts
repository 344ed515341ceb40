export default function controller(maze: Maze) {
  // Sweep the lagoon, one row after another.
  maze.moveRight();
}
