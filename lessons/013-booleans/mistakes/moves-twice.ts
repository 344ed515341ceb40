// expect: printed "Blocked", but it should have printed "Clear"
export default function controller(maze: Maze) {
  maze.moveRight();
  if (maze.moveRight()) {
    console.log('Clear');
    maze.moveUp();
  } else {
    console.log('Blocked');
    maze.moveUp();
    maze.moveRight();
  }
}
