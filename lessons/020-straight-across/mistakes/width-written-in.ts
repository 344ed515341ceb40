// expect: Dory stopped at row 2, column 9, 3 moves short
export default function controller(maze: Maze) {
  for (let count = 0; count < 9; count++) maze.moveRight();
}
