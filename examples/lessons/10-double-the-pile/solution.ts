export default function controller(maze: Maze) {
  maze.moveRight();
  double(maze);
}

function double(maze: Maze) {
  if (maze.shellsHere() === 0) return;
  maze.takeShell();
  double(maze);
  maze.putShell();
  maze.putShell();
}
