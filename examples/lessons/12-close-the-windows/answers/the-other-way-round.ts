export default function controller(maze: Maze) {
  while (maze.moveDown()) maze.buildWall('left');
  while (maze.moveRight()) maze.buildWall('down');
  while (maze.moveUp()) maze.buildWall('right');
  while (maze.moveLeft()) maze.buildWall('up');
}
