export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    if (!maze.move('right')) swimAround(maze, 'right');
  }
  while (maze.getColumn() > 0) {
    if (!maze.move('left')) swimAround(maze, 'left');
  }
}

function swimAround(maze: Maze, way: string) {
  maze.moveUp();
  maze.move(way);
  maze.move(way);
  maze.moveDown();
}
