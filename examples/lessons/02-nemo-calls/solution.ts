export default function controller(maze: Maze) {
  while (maze.getRow() < maze.getNemoRow()) maze.moveDown();
  while (maze.getColumn() < maze.getNemoColumn()) maze.moveRight();
}
