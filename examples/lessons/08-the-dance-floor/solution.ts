export default function controller(maze: Maze) {
  do {
    do {
      if ((maze.getRow() + maze.getColumn()) % 2 === 0) maze.paint('gold');
    } while (maze.moveRight());
    while (maze.getColumn() > 0) maze.moveLeft();
  } while (maze.moveDown());
}
