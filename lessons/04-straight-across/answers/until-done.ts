export default function controller(maze: Maze) {
  while (!maze.isDone()) maze.move('right');
}
