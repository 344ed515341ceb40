// expect: has 2 shells, but it should have 1 shell
export default function controller(maze: Maze) {
  mendPillar(maze);
  while (maze.look('right') === 'water') {
    for (let step = 0; step < 3; step++) maze.moveRight();
    mendPillar(maze);
  }
}

function mendPillar(maze: Maze) {
  do {
    maze.putShell();
  } while (maze.moveUp());
  while (maze.look('down') === 'water') maze.moveDown();
}
