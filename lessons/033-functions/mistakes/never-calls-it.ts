// expect: This lesson asks for a function of your own
export default function controller(maze: Maze) {
  for (const way of ['right', 'left']) {
    const last = way === 'right' ? maze.getWidth() - 1 : 0;
    while (maze.getColumn() !== last) {
      if (maze.move(way)) continue;
      for (const next of ['up', way, way, 'down']) maze.move(next);
    }
  }
}

function swimAround(maze: Maze, way: string) {
  for (const next of ['up', way, way, 'down']) maze.move(next);
}
