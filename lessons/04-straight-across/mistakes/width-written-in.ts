// expect: Dory stopped 3 moves short, at row 2, column 9
export default function controller(maze: Maze) {
  for (let count = 0; count < 9; count++) maze.moveRight();
}
