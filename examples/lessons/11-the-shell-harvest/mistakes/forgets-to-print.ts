// expect: should have printed "Shells:
// score: 75
export default function controller(maze: Maze) {
  while (true) {
    while (maze.shellsHere() > 0) maze.takeShell();
    while (maze.look('right') === 'water') {
      maze.moveRight();
      while (maze.shellsHere() > 0) maze.takeShell();
    }
    while (maze.look('left') === 'water') maze.moveLeft();
    if (maze.look('down') !== 'water') return;
    maze.moveDown();
  }
}
