// expect: but it may have at most 8
// score: 50
export default function controller(maze: Maze) {
  maze.moveRight();
  maze.moveUp();
  maze.moveRight();
  maze.moveRight();
  maze.moveDown();
  maze.moveRight();
  maze.moveRight();
  maze.moveUp();
  maze.moveRight();
  maze.moveRight();
  maze.moveDown();
  maze.moveRight();
  maze.moveRight();
  maze.moveUp();
  maze.moveRight();
  maze.moveRight();
  maze.moveDown();
  maze.moveRight();
}
