// expect: Only the spaces differ
export default function controller(maze: Maze) {
  const start = maze.getColumn();
  maze.moveRight();
  maze.moveRight();
  const end = maze.getColumn();
  const squares = maze.getWidth() * maze.getHeight();
  console.log('From column ' + start + 'to column' + end);
  console.log('The maze has ' + squares + ' squares');
}
