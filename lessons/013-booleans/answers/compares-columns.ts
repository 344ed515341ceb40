export default function controller(maze: Maze) {
  const start = maze.getColumn();
  maze.moveRight();
  const blocked = maze.getColumn() === start;
  console.log(blocked ? 'Blocked' : 'Clear');
  maze.moveUp();
  if (blocked) maze.moveRight();
}
