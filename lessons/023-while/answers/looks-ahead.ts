export default function controller(maze: Maze) {
  const start = maze.getColumn();
  while (maze.look('right') !== 'nemo') maze.moveRight();
  console.log('Moves:', maze.getColumn() - start + 1);
  maze.moveRight();
}
