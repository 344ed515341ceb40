export default function controller(maze: Maze) {
  const ways = ['up', 'right', 'left', 'down'];
  const last = ways.length - 1;

  maze.move(ways[1]);
  maze.move(ways[1]);
  maze.move(ways[last]);

  ways[0] = 'right';
  maze.move(ways[0]);
  maze.paint('gold');
}
