/** Takes Dory to any square of a pond that has no walls. */
export function swimTo(maze: Maze, row: number, column: number) {
  while (maze.getRow() < row) maze.move('down');
  while (maze.getRow() > row) maze.move('up');
  while (maze.getColumn() < column) maze.move('right');
  while (maze.getColumn() > column) maze.move('left');
}

/** Paints the photo with its top row at the bottom. */
export function paintFlipped(maze: Maze, photo: string[][]) {
  let row = maze.getHeight();
  for (const colors of photo) {
    row -= 1;
    for (let column = 0; column < maze.getWidth(); column++) {
      swimTo(maze, Math.max(row, 0), column);
      maze.paint(colors[column]);
    }
  }
}
