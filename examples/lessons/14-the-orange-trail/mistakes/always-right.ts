// expect: edge
export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    if (['wall', 'edge'].includes(maze.lookAhead())) maze.turnRight();
    maze.paint('orange');
    maze.forward();
  }
}
