// expect: Dory did not collect
// score: 0
export default function controller(maze: Maze) {
  maze.moveRight();
  maze.moveUp();
  maze.moveRight();
  maze.moveRight();
  maze.moveDown();
  maze.moveRight();
}
