// expect: there is a wall between row 1, column 1 and row 1, column 2
export default function controller(maze: Maze) {
  maze.buildWall('right');
  maze.buildWall('down');
}
