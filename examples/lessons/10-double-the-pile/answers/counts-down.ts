export default function controller(maze: Maze) {
  maze.moveRight();
  put(maze, maze.shellsHere());
}

function put(maze: Maze, count: number) {
  if (count > 0) {
    maze.putShell();
    put(maze, count - 1);
  }
}
