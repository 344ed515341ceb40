export default function controller(maze: Maze) {
  dive(maze);
}

function dive(maze: Maze) {
  if (maze.takeShell()) {
    return;
  }
  maze.moveDown();
  dive(maze);
  maze.paint('gold');
  maze.moveUp();
}
