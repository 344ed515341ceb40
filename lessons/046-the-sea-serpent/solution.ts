export default function controller(maze: Maze) {
  while (maze.moveRight()) {
    const depth = Number(prompt('Depth? '));
    while (maze.getRow() < depth) {
      maze.moveDown();
    }
    while (maze.getRow() > depth) {
      maze.moveUp();
    }
    maze.paint('orange');
  }
}
