export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    const wayWasFree = maze.moveRight();
    if (!wayWasFree) {
      maze.moveUp();
      maze.moveRight();
    }
  }
}
