export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    if (maze.look('right') === 'wall') {
      maze.moveDown();
    } else {
      maze.moveRight();
    }
  }
}
