// expect: shell
// score: 0
export default function controller(maze: Maze) {
  while (true) {
    maze.takeShell();
    while (maze.look('right') === 'water') {
      maze.moveRight();
      maze.takeShell();
    }
    while (maze.look('left') === 'water') maze.moveLeft();
    if (maze.look('down') !== 'water') return;
    maze.moveDown();
  }
}
