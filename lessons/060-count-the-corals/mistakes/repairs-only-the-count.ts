// expect: printed "pink: undefined"
export default function controller(maze: Maze) {
  const counts = new Map<string, number>();

  while (maze.moveRight()) {
    const color = maze.colorHere();
    const before = counts.get(color) ?? 0;
    counts.set(color, before + 1);
  }

  for (const color of ['pink', 'orange', 'purple', 'green']) {
    const total = counts.get(color);
    console.log(`${color}: ${total}`);
  }
}
