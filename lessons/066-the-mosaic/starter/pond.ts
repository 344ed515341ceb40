/** Takes Dory to any square of a pond that has no walls. */
export function swimTo(maze: Maze, row: number, column: number) {
  while (maze.getRow() < row) maze.move('down');
  while (maze.getRow() > row) maze.move('up');
  while (maze.getColumn() < column) maze.move('right');
  while (maze.getColumn() > column) maze.move('left');
}
