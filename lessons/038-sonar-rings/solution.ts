function stepsBetween(rowA: number, columnA: number, rowB: number, columnB: number) {
  return gap(rowA, rowB) + gap(columnA, columnB);
}

function gap(a: number, b: number) {
  if (a > b) {
    return a - b;
  }
  return b - a;
}

function ringColor(steps: number) {
  if (steps < 2) {
    return 'red';
  } else if (steps < 4) {
    return 'gold';
  }
  return 'blue';
}

export default function controller(maze: Maze) {
  for (let row = 0; row < maze.getHeight(); row++) {
    for (let column = 0; column < maze.getWidth(); column++) {
      const steps = stepsBetween(row, column, maze.getNemoRow(), maze.getNemoColumn());
      maze.paint(ringColor(steps));
      maze.moveRight();
    }
    while (maze.getColumn() > 0) {
      maze.moveLeft();
    }
    maze.moveDown();
  }
}
