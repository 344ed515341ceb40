// expect: This lesson asks for a “for” loop
export default function controller(maze: Maze) {
  while (!maze.isDone()) maze.move('right');
}
