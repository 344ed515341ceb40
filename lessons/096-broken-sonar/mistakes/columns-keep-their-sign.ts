// expect: but it should be
const COLORS = ['red', 'orange', 'gold', 'white', 'skyblue', 'blue'];

function distanceToNemo(maze: Maze, row: number, column: number) {
  const rows = maze.getNemoRow() - row;
  const columns = maze.getNemoColumn() - column;
  return Math.abs(Math.abs(rows) + columns);
}

export default function controller(maze: Maze) {
  for (let row = 0; row < maze.getHeight(); row++) {
    for (let column = 0; column < maze.getWidth(); column++) {
      const distance = distanceToNemo(maze, row, column);
      maze.paint(COLORS[distance % COLORS.length]);
      maze.move('right');
    }
    for (let column = 1; column < maze.getWidth(); column++) {
      maze.move('left');
    }
    maze.move('down');
  }
}
