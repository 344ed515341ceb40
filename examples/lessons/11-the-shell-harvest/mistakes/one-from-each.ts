// expect: but it should have printed "Shells:
// score: 0
export default function controller(maze: Maze) {
  while (true) {
    if (maze.shellsHere() > 0) maze.takeShell();
    while (maze.look('right') === 'water') {
      maze.moveRight();
      if (maze.shellsHere() > 0) maze.takeShell();
    }
    while (maze.look('left') === 'water') maze.moveLeft();
    if (maze.look('down') !== 'water') break;
    maze.moveDown();
  }
  console.log('Shells:', maze.shellsInBag());
}
