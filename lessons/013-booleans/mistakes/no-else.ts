// expect: printed "Blocked", but it should print nothing more here
export default function controller(maze: Maze) {
  if (maze.moveRight()) {
    console.log('Clear');
    maze.moveUp();
  }
  console.log('Blocked');
  maze.moveUp();
  maze.moveRight();
}
