// expect: depth
export default function controller(maze: Maze) {
  const start = maze.getRow();
  maze.moveDown();
  maze.moveDown();
  maze.moveDown();
  const end = maze.getRow();
  console.log(depth);
  const depth = end - start;
}
