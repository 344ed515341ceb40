export default function controller(maze: Maze) {
  const isBlocked = (way: string) => ['shark', 'jellyfish'].includes(maze.look(way));

  function swimTo(column: number, way: string) {
    while (maze.getColumn() !== column) {
      const moves = isBlocked(way) ? ['up', way, way, 'down'] : [way];
      for (const move of moves) maze.move(move);
    }
  }

  swimTo(maze.getWidth() - 1, 'right');
  swimTo(0, 'left');
}
