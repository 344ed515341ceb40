// expect: is gold, but it should have no paint
export default function controller(maze: Maze) {
  dive(maze);
}

function dive(maze: Maze) {
  if (maze.takeShell()) {
    return;
  }
  maze.moveDown();
  dive(maze);
  maze.moveUp();
  maze.paint('gold');
}
