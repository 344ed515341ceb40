// expect: a hidden maze, 5 wide and 5 high
export default function controller(maze: Maze) {
  const clockwise = ['up', 'right', 'down', 'left'];
  let facing = 1;

  while (!maze.isDone()) {
    // Counted in right turns: right, straight on, left, back.
    for (const turns of [1, 0, 3, 2]) {
      const next = (facing + turns) % 4;
      if (maze.move(clockwise[next])) {
        facing = next;
        break;
      }
    }
  }
}
