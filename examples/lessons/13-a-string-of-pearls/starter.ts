export default function controller(maze: Maze) {
  maze.moveRight();
  maze.moveUp();
  // Writing out every move would take too many statements.
}
