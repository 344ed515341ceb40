export default function controller(maze: Maze) {
  for (let side = 0; side < 4; side++) {
    maze.putShell();
    for (let step = 0; step < 3; step++) {
      maze.forward();
      maze.paint('coral');
    }
    maze.turnRight();
  }
}
