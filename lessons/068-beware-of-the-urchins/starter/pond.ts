/** Takes Dory to any square of a pond that has no walls. */
export function swimTo(maze: Maze, row: number, column: number) {
  while (maze.getRow() < row) maze.move('down');
  while (maze.getRow() > row) maze.move('up');
  while (maze.getColumn() < column) maze.move('right');
  while (maze.getColumn() > column) maze.move('left');
}

/** Returns a grid with the colour of every square. A square with no paint gives ''. */
export function takePhoto(maze: Maze): string[][] {
  const photo: string[][] = [];
  for (let row = 0; row < maze.getHeight(); row++) {
    photo.push([]);
    for (let column = 0; column < maze.getWidth(); column++) {
      swimTo(maze, row, column);
      photo[row].push(maze.colorHere());
    }
  }
  return photo;
}
