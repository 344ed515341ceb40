// expect: printed "Blocked", but it should have printed "Clear"
export default function controller(maze: Maze) {
  console.log('Blocked');
  maze.moveUp();
  maze.moveRight();
}
