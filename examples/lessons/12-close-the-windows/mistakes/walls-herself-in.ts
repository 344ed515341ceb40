// expect: In the end there is a wall
export default function controller(maze: Maze) {
  maze.buildWall('right');
  maze.buildWall('down');
}
