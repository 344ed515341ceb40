export default function controller(maze: Maze) {
  maze.moveRight();
  maze.moveRight();
  maze.moveRight();
  maze.moveUp();
}
