export default function controller(maze: Maze) {
  // Paint the sail, one row after another.
  maze.paint('red');
}
