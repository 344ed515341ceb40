// expect: should have printed "From column 0 to column 2"
export default function controller(maze: Maze) {
  maze.moveRight();
  maze.moveRight();
  console.log('From column 1 to column 3');
  console.log('The maze has 18 squares');
}
