export default function controller(maze: Maze) {
  for (let count = 0; count < maze.getWidth(); count++) maze.moveRight();
}
