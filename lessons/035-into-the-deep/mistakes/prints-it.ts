// expect: returned nothing
function colorAt(depth: number) {
  if (depth < 2) {
    console.log('lightblue');
  } else if (depth < 5) {
    console.log('blue');
  } else {
    console.log('navy');
  }
}

// This part is finished. It paints each row in the colour that your function returns.
export default function controller(maze: Maze) {
  for (let row = 0; row < maze.getHeight(); row++) {
    const color = colorAt(row);
    maze.paint(color);
    while (maze.moveRight()) {
      maze.paint(color);
    }
    while (maze.getColumn() > 0) {
      maze.moveLeft();
    }
    maze.moveDown();
  }
}
