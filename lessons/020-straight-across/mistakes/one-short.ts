// expect: Dory did not move from row 0, column 0
// expect: 2 wide and 1 high
export default function controller(maze: Maze) {
  for (let count = 2; count < maze.getWidth(); count++) maze.moveRight();
}
