// expect: printed "From column 0 to column 02"
export default function controller(maze: Maze) {
  const start = maze.getColumn();
  maze.moveRight();
  maze.moveRight();
  console.log('From column ' + start + ' to column ' + start + 2);
  console.log('The maze has ' + maze.getWidth() * maze.getHeight() + ' squares');
}
