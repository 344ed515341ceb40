// expect: Dory ended facing up, but she should face right
// score: 80
export default function controller(maze: Maze) {
  maze.forward();
  maze.forward();
  maze.turnRight();
  maze.forward();
  maze.turnLeft();
  maze.forward();
  maze.forward();
  maze.takeShell();
  maze.turnLeft();
  maze.turnLeft();
  for (let step = 0; step < 4; step++) maze.forward();
  maze.turnRight();
  maze.forward();
  maze.putShell();
}
