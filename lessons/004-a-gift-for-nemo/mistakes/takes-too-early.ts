// expect: shell
export default function controller(maze: Maze) {
  maze.takeShell();
  maze.forward();
  maze.turnRight();
  maze.forward();
  maze.forward();
  maze.putShell();
}
