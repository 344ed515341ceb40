export default function controller(maze: Maze) {
  const start = maze.getColumn();
  console.log('From column', start, 'to column', start + 2);
  console.log(`The maze has ${maze.getHeight() * maze.getWidth()} squares`);
  maze.moveRight();
  maze.moveRight();
}
