// expect: bumped into the
// expect: Next she should have gone up
// expect: 2 wide and 2 high
export default function controller(maze: Maze) {
  for (let count = 1; count < maze.getWidth(); count++) maze.moveRight();
}
