export default function controller(maze: Maze) {
  const movesNeeded = maze.getWidth() - 1;
  for (let made = 0; made < movesNeeded; made++) {
    maze.moveRight();
  }
}
