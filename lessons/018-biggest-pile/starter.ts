export default function controller(maze: Maze) {
  // Count the three piles. Then paint the winner.
  maze.move('right');
}
