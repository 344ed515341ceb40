export default function controller(maze: Maze) {
  const moved = maze.moveRight();
  if (moved) {
    console.log('Clear');
    maze.moveUp();
  } else {
    console.log('Blocked');
    maze.moveUp();
    maze.moveRight();
  }
}
