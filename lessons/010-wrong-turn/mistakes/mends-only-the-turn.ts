// expect: wall
export default function controller(maze: Maze) {
  maze.forward();
  maze.forward();
  maze.turnRight();
  maze.forward();
  maze.forward();
  maze.turnRight();
  maze.forward();
  maze.turnLeft();
  maze.forward();
}
