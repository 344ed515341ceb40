export default function controller(maze: Maze) {
  if (maze.moveRight()) {
    maze.moveUp();
    maze.moveUp();
  }
  maze.moveDown();
  if (maze.moveRight()) {
    maze.moveRight();
  }
  maze.paint('gold');
}
