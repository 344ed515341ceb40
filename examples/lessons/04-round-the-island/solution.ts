export default function controller(maze: Maze) {
  const bottom = maze.getHeight() - 1;
  const isTopShorter = maze.getRow() + maze.getNemoRow() <= bottom;
  swimToRow(maze, isTopShorter ? 0 : bottom);
  while (maze.look('right') !== 'edge') maze.moveRight();
  swimToRow(maze, maze.getNemoRow());
}

function swimToRow(maze: Maze, row: number) {
  while (maze.getRow() > row) maze.moveUp();
  while (maze.getRow() < row) maze.moveDown();
}
