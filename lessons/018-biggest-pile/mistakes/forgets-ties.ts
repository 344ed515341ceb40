// expect: gold
export default function controller(maze: Maze) {
  const left = maze.shellsHere();
  maze.move('right');
  const middle = maze.shellsHere();
  maze.move('right');
  const right = maze.shellsHere();
  if (left > middle && left > right) {
    maze.move('left');
    maze.move('left');
  } else if (middle > right) {
    maze.move('left');
  }
  maze.paint('gold');
}
