// expect: are allowed here
export default function controller(maze: Maze) {
  const ways = ['left', 'right', 'up', 'down'];
  while (!maze.isDone()) maze.move(ways[Math.floor(Math.random() * 4)]);
}
