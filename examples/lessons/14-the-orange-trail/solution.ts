export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    if (isOpen(maze.lookLeft())) maze.turnLeft();
    else if (isOpen(maze.lookRight())) maze.turnRight();
    maze.paint('orange');
    maze.forward();
  }
}

function isOpen(sight: Sight) {
  return sight === 'water' || sight === 'nemo';
}
