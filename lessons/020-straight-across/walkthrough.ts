export default function controller(maze: Maze) {
  const depth = maze.getRow();
  for (let i = 0; i < depth; i++) {
    maze.moveUp();
  }
  console.log('At the top');
}
