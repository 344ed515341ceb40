// expect: should have 1 shell
// score: 0
export default function controller(maze: Maze) {
  maze.turnLeft();
  maze.turnRight();
}
