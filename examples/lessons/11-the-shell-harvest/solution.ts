export default function controller(maze: Maze) {
  clearRow(maze);
  while (maze.look('down') === 'water') {
    maze.moveDown();
    clearRow(maze);
  }
  console.log(`Shells: ${maze.shellsInBag()}`);
}

function clearRow(maze: Maze) {
  clearSquare(maze);
  while (maze.look('right') === 'water') {
    maze.moveRight();
    clearSquare(maze);
  }
  while (maze.look('left') === 'water') maze.moveLeft();
}

function clearSquare(maze: Maze) {
  while (maze.shellsHere() > 0) maze.takeShell();
}
