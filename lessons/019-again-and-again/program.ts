export default function controller(maze: Maze) {
  for (let i = 0; i < 3; i++) {
    maze.moveRight();
    maze.moveRight();
    maze.moveUp();
    maze.paint('gold');
  }
  maze.moveLeft();
}
