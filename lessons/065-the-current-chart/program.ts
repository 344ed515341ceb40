export default function controller(maze: Maze) {
  const chart = [
    ['down', 'right', 'down', 'left'],
    ['right', 'up', 'right', 'down'],
    ['up', 'down', 'left', 'left'],
    ['right', 'right', 'up', 'up'],
  ];

  for (let i = 0; i < 6; i++) {
    const row = maze.getRow();
    const column = maze.getColumn();
    maze.paint('aqua');
    maze.move(chart[row][column]);
  }
}
