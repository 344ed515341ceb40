export default function controller(maze: Maze) {
  const ways = ['up', 'left', 'down', 'right'];
  let facing = 0;
  while (!maze.isDone()) {
    facing = (facing + 1) % 4;
    while (!maze.move(ways[facing])) facing = (facing + 3) % 4;
  }
}
