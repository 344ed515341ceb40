// expect: printed "From column 2 to column 2"
export default function controller(maze: Maze) {
  maze.moveRight();
  maze.moveRight();
  const start = maze.getColumn();
  console.log('From column ' + start + ' to column ' + maze.getColumn());
  console.log('The maze has ' + maze.getWidth() * maze.getHeight() + ' squares');
}
