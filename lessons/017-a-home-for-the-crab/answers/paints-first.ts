export default function controller(maze: Maze) {
  maze.forward();
  const took = maze.takeShell();
  if (took) {
    maze.forward();
    maze.paint('green');
    maze.putShell();
  } else {
    maze.paint('red');
  }
}
