export default function controller(maze: Maze) {
  let way = 'right';
  while (!maze.isDone()) {
    if (!maze.move(way)) {
      maze.moveDown();
      way = way === 'right' ? 'left' : 'right';
    }
  }
}
