export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    if (!maze.moveRight()) {
      maze.moveDown();
    }
  }
}
