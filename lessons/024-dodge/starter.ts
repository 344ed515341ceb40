export default function controller(maze: Maze) {
  // Swim right until Dory finds Nemo, and dodge whenever she is blocked.
  maze.moveRight();
}
