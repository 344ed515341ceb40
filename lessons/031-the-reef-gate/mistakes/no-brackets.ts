// expect: Without brackets
export default function controller(maze: Maze) {
  buildTower;
  while (maze.moveRight()) {
    maze.paint('tan');
  }
  buildTower;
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
