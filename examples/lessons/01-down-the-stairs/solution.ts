export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    maze.moveRight();
    maze.moveDown();
  }
}
