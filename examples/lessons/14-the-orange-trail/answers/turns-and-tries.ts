export default function controller(maze: Maze) {
  const isBlocked = () => ['wall', 'edge'].includes(maze.lookAhead());
  while (!maze.isDone()) {
    maze.paint('#ffa500');
    if (isBlocked()) maze.turnRight();
    if (isBlocked()) {
      maze.turnRight();
      maze.turnRight();
    }
    maze.forward();
  }
}
