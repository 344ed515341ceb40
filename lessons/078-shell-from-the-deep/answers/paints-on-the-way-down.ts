export default function controller(maze: Maze) {
  dive(maze);
}

function dive(maze: Maze) {
  if (maze.takeShell()) {
    return;
  }
  maze.moveDown();
  maze.paint('gold');
  dive(maze);
  maze.moveUp();
}
