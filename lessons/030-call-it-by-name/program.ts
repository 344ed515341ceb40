export default function controller(maze: Maze) {
  climb(maze);
  climb(maze);
  maze.moveRight();
  climb(maze);
}

function climb(maze: Maze) {
  maze.moveUp();
  maze.moveRight();
  maze.paint('gold');
}
