export default function controller(maze: Maze) {
  // Visit the piles, paint them and count them.
  maze.forward();
}
