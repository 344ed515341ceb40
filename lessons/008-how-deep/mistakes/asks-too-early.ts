// expect: printed "0", but it should have printed "3"
export default function controller(maze: Maze) {
  const start = maze.getRow();
  const end = maze.getRow();
  maze.moveDown();
  maze.moveDown();
  maze.moveDown();
  const depth = end - start;
  console.log(depth);
}
