// expect: with Dory at row 0, column 1, and she had not found Nemo
export default function controller(maze: Maze) {
  maze.moveRight();
  maze.moveRight();
  maze.moveRight();
  maze.moveRight();
}
