export default function controller(maze: Maze) {
  maze.move('right');
  maze.paint('orange');
  // Paint the other three squares.
}
