export default function controller(maze: Maze) {
  const rightOf: Record<string, string> = { up: 'right', right: 'down', down: 'left', left: 'up' };
  const isOpen = (way: string) => ['water', 'nemo'].includes(maze.look(way));
  let facing = 'down';
  while (!maze.isDone()) {
    const right = rightOf[facing];
    const back = rightOf[right];
    facing = [right, facing, rightOf[back]].find(isOpen) ?? back;
    maze.move(facing);
  }
}
