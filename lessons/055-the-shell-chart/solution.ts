export default function controller(maze: Maze) {
  const piles: number[] = [];
  while (maze.moveRight()) {
    piles.push(maze.shellsHere());
  }
  let total = 0;
  for (const pile of piles) {
    total = total + pile;
  }
  const average = total / piles.length;

  while (maze.getColumn() > 0) {
    if (maze.shellsHere() > average) {
      paintBar(maze, maze.shellsHere(), 'gold');
    } else {
      paintBar(maze, maze.shellsHere(), 'blue');
    }
    maze.moveLeft();
  }
}

function paintBar(maze: Maze, height: number, color: string) {
  for (let step = 0; step < height; step++) {
    maze.moveUp();
    maze.paint(color);
  }
  for (let step = 0; step < height; step++) {
    maze.moveDown();
  }
}
