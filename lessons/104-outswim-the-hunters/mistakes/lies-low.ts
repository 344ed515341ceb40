// expect: caught Dory at

export default function controller(maze: Maze) {
  while (!maze.isDone()) maze.wait();
}
