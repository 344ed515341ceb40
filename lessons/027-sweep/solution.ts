export default function controller(maze: Maze) {
  for (let row = 0; row < maze.getHeight(); row++) {
    for (let column = 1; column < maze.getWidth(); column++) {
      maze.moveRight();
      if (maze.isDone()) return;
    }
    for (let column = 1; column < maze.getWidth(); column++) {
      maze.moveLeft();
    }
    maze.moveDown();
    if (maze.isDone()) return;
  }
}
