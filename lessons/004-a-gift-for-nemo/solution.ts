export default function controller(maze: Maze) {
  maze.forward();
  maze.takeShell();
  maze.turnRight();
  maze.forward();
  maze.forward();
  maze.putShell();
}
