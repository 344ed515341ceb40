export default function controller(maze: Maze) {
  const sank = maze.moveDown();
  if (sank) {
    maze.moveLeft();
  } else {
    maze.moveLeft();
    maze.moveDown();
  }
  console.log('Hello!');
}
