export default function controller(maze: Maze) {
  dip(maze); // first call
  maze.moveRight();
  maze.moveRight();
  dip(maze); // second call
}

function dip(maze: Maze) {
  maze.moveDown();
  maze.paint('blue');
  maze.moveUp();
}
