// expect: is not painted, but it should be teal
export default function controller(maze: Maze) {
  spiral(maze, maze.getWidth() - 1);
}

function spiral(maze: Maze, length: number) {
  if (length <= 1) {
    return;
  }
  for (let side = 0; side < 2; side++) {
    for (let square = 0; square < length; square++) {
      maze.paint('teal');
      maze.forward();
    }
    maze.turnRight();
  }
  spiral(maze, length - 2);
}
