// expect: This lesson asks for a function
// score: 70
export default function controller(maze: Maze) {
  for (let column = 0; ; column++) {
    if (column % 3 === 0) {
      do {
        if (maze.shellsHere() === 0) maze.putShell();
      } while (maze.moveUp());
      while (maze.look('down') === 'water') maze.moveDown();
    }
    if (!maze.moveRight()) return;
  }
}
