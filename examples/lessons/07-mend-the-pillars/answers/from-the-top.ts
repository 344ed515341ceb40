export default function controller(maze: Maze) {
  for (let column = 0; ; column++) {
    if (column % 3 === 0) fillDownwards(maze);
    if (!maze.moveRight()) return;
  }
}

function fillDownwards(maze: Maze) {
  while (maze.look('up') === 'water') maze.moveUp();
  do {
    if (!maze.shellsHere()) maze.putShell();
  } while (maze.moveDown());
}
