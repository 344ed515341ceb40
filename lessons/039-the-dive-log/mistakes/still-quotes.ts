// expect: put backticks
export default function controller(maze: Maze) {
  while (maze.moveDown()) {
    const depth = maze.getRow() * 10;
    const shells = maze.shellsHere();
    console.log(`Depth: ${depth} m, shells: ${shells}`);
  }
  console.log('The floor is ${maze.getRow() * 10} m down.');
}
