// expect: a hidden maze, 7 wide and 3 high
export default function controller(maze: Maze) {
  const clockwise = ['up', 'right', 'down', 'left'];
  let facing = 1;

  while (!maze.isDone()) {
    for (const turns of [0, 1, 3, 2]) {
      const next = (facing + turns) % 4;
      if (maze.move(clockwise[next])) {
        facing = next;
        break;
      }
    }
  }
}
