// expect: No line built it
export default function controller(maze: Maze) {
  while (maze.moveRight()) maze.buildWall('up');
  while (maze.moveDown()) maze.buildWall('right');
  while (maze.moveLeft()) maze.buildWall('down');
  while (maze.look('up') !== 'wall') maze.moveUp();
}
