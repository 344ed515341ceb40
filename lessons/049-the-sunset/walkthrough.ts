export default function controller(maze: Maze) {
  const route = ['right', 'down', 'right'];
  for (const way of route) {
    maze.move(way);
    maze.paint('gold');
  }
}
