// expect: has no shells, but it should have
export default function controller(maze: Maze) {
  const totals = new Map<string, number>();
  const homes = new Map<string, number>();

  while (maze.moveRight()) {
    const color = maze.colorHere();
    homes.set(color, maze.getColumn());
    while (maze.takeShell()) {
      totals.set(color, (totals.get(color) ?? 0) + 1);
    }
  }

  while (maze.getColumn() > 0) {
    const color = maze.colorHere();
    if (homes.get(color) === maze.getColumn()) {
      const total = totals.get(color) ?? 0;
      for (let i = 0; i < total; i++) {
        maze.putShell();
      }
    }
    maze.moveLeft();
  }
}
