// expect: a hidden maze, 1 wide and 4 high
export default function controller(maze: Maze) {
  const clockwise = ['up', 'right', 'down', 'left'];
  let facing = 1;

  while (!maze.isDone()) {
    // Counted in right turns: right, straight on, left, back.
    for (const turns of [1, 0, 3, 2]) {
      const next = (facing + turns) % 4;
      if (maze.move(clockwise[next])) {
        break;
      }
    }
  }
}
