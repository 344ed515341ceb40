export default function controller(maze: Maze) {
  const flag = [
    ['red', 'gold', 'green'],
    ['blue', 'pink', 'purple'],
  ];
  for (let column = 0; column < flag[0].length; column++) {
    maze.paint(flag[0][column]);
    maze.move('right');
  }
}
