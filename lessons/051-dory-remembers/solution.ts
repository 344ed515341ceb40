export default function controller(maze: Maze) {
  const colors: string[] = [];
  while (maze.colorHere() !== '') {
    colors.push(maze.colorHere());
    maze.moveRight();
  }

  for (const color of colors) {
    maze.moveRight();
    maze.paint(color);
  }
}
