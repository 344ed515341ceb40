export default function controller(maze: Maze) {
  while (maze.getColumn() < maze.getWidth() - 1) if (!maze.moveRight()) maze.moveUp();
}
