export default function controller(maze: Maze) {
  fan(maze, maze.getWidth());
}

/** Starts and ends at the top left of the fan. */
function fan(maze: Maze, size: number) {
  if (size === 1) {
    maze.paint('purple');
    return;
  }
  const half = size / 2;
  fan(maze, half);
  swim(maze, 'down', half);
  fan(maze, half);
  swim(maze, 'right', half);
  fan(maze, half);
  swim(maze, 'left', half);
  swim(maze, 'up', half);
}

function swim(maze: Maze, way: string, squares: number) {
  for (let square = 0; square < squares; square++) {
    maze.move(way);
  }
}
