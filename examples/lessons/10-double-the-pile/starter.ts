export default function controller(maze: Maze) {
  maze.moveRight();
  double(maze);
}

function double(maze: Maze) {
  // Double the pile that Dory is on.
}
