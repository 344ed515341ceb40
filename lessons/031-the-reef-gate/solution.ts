export default function controller(maze: Maze) {
  buildTower(maze);
  while (maze.moveRight()) {
    maze.paint('tan');
  }
  buildTower(maze);
}

function buildTower(maze: Maze) {
  maze.paint('pink');
  maze.moveUp();
  maze.paint('pink');
  maze.moveUp();
  maze.paint('gold');
  maze.moveDown();
  maze.moveDown();
}
