// expect: green
export default function controller(maze: Maze) {
  maze.forward();
  const took = maze.takeShell();
  if (took) {
    maze.forward();
    maze.putShell();
    maze.paint('red');
  } else {
    maze.paint('green');
  }
}
