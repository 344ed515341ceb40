export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    if (!maze.moveDown() && !maze.moveRight()) return;
  }
}
