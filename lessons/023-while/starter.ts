export default function controller(maze: Maze) {
  // Swim until Dory finds Nemo, and count the moves.
  maze.moveRight();
}
