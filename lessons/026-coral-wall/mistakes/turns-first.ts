// expect: row
export default function controller(maze: Maze) {
  for (let side = 0; side < 4; side++) {
    maze.turnRight();
    for (let step = 0; step < 3; step++) {
      maze.paint('coral');
      maze.forward();
    }
    maze.putShell();
  }
}
