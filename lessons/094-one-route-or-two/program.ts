export default function controller(maze: Maze) {
  const first = ['right'];
  const second = first;
  const third = [...first, 'down'];
  second.push('right');
  third.push('down');

  for (const way of first) {
    maze.move(way);
  }
  for (const way of third) {
    maze.move(way);
  }
}
