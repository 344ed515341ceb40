export default function controller(maze: Maze) {
  if (maze.moveRight() === false) {
    maze.moveUp();
    maze.moveRight();
    console.log('Blocked');
  } else {
    maze.moveUp();
    console.log('Clear');
  }
}
