export default function controller(maze: Maze) {
  fan(maze, maze.getWidth());
}

/** Starts and ends at the top left of the fan. */
function fan(maze: Maze, size: number) {
  // This is right for size 1 only.
  maze.paint('purple');
}

function swim(maze: Maze, way: string, squares: number) {
  for (let square = 0; square < squares; square++) {
    maze.move(way);
  }
}
