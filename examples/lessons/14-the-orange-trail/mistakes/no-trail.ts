// expect: is not painted, but it should be orange
export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    if (['water', 'nemo'].includes(maze.lookLeft())) maze.turnLeft();
    else if (['water', 'nemo'].includes(maze.lookRight())) maze.turnRight();
    maze.forward();
  }
}
