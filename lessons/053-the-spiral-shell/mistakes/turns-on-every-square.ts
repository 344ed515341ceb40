// expect: against the wall
export default function controller(maze: Maze) {
  const ways = ['right', 'down', 'left', 'up'];
  const colors = ['pink', 'orange', 'gold', 'purple'];
  let facing = 0;
  while (!maze.isDone()) {
    while (maze.move(ways[facing])) {
      maze.paint(colors[facing]);
    facing = (facing + 1) % ways.length;
    }
  }
}
