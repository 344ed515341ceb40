export default function controller(maze: Maze) {
  const across = maze.getWidth() - 1;
  const deep = maze.getHeight() - 1;
  paintSide(maze, 'right', across, 'red');
  paintSide(maze, 'down', deep, 'gold');
  paintSide(maze, 'left', across, 'green');
  paintSide(maze, 'up', deep, 'blue');
}

function paintSide(maze: Maze, way: string, length: number, color: string) {
  for (let step = 0; step < length; step++) {
    maze.paint(color);
    maze.move(way);
  }
}
