// expect: down on line 5
// expect: should have gone up
export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    const wayWasFree = maze.moveRight();
    if (!wayWasFree) {
      maze.moveDown();
      maze.moveRight();
    }
  }
}
