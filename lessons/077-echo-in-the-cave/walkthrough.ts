export default function controller(maze: Maze) {
  dive(maze, 2);
}

function dive(maze: Maze, depth: number) {
  if (depth === 0) {
    return;
  }
  maze.moveDown();
  dive(maze, depth - 1);
  maze.moveUp();
}
