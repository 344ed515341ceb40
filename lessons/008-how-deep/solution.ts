export default function controller(maze: Maze) {
  const start = maze.getRow();
  maze.moveDown();
  maze.moveDown();
  maze.moveDown();
  const end = maze.getRow();
  const depth = end - start;
  console.log(depth);
}
