// expect: should be orange
export default function controller(maze: Maze) {
  while (maze.moveRight()) {
    const depth = Number(prompt('Depth? '));
    while (maze.getRow() < depth) {
      maze.moveDown();
    }
    maze.paint('orange');
  }
}
