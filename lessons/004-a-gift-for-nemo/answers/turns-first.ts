export default function controller(maze: Maze) {
  maze.forward();
  maze.turnRight();
  maze.takeShell();
  maze.forward();
  maze.forward();
  maze.putShell();
}
