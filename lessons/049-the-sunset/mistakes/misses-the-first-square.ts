// expect: should be purple
export default function controller(maze: Maze) {
  const colors = ['purple', 'red', 'orange', 'gold', 'teal', 'navy'];

  for (const color of colors) {
    while (maze.moveRight()) {
      maze.paint(color);
    }
    while (maze.getColumn() > 0) {
      maze.moveLeft();
    }
    maze.moveDown();
  }
}
