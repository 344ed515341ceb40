export default function controller(maze: Maze) {
  const seen = new Map<string, boolean>();
  for (const way of ['right', 'left', 'down', 'right']) {
    const key = `${maze.getRow()},${maze.getColumn()}`;
    if (seen.get(key) ?? false) {
      maze.paint('purple');
    } else {
      maze.paint('green');
    }
    seen.set(key, true);
    maze.move(way);
  }
}
