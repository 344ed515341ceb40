export default function controller(maze: Maze) {
  const shells = maze.shellsHere();
  if (shells === 1) {
    maze.move('up');
  } else if (shells === 2) {
    maze.move('right');
  } else if (shells === 3) {
    maze.move('down');
  } else {
    maze.move('left');
  }
}
