// expect: was given '0'
export default function controller(maze: Maze) {
  const colors = ['purple', 'red', 'orange', 'gold', 'teal', 'navy'];

  for (const color in colors) {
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
