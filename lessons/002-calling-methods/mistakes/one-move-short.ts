// expect: with Dory at row 0, column 3
export default function controller(maze: Maze) {
  maze.moveRight();
  maze.moveDown();
  maze.moveDown();
  maze.moveRight();
  maze.moveRight();
  maze.moveUp();
  maze.moveUp();
}
