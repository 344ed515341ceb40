export default function controller(maze: Maze) {
  closeSide(maze, 'right', 'up');
  closeSide(maze, 'down', 'right');
  closeSide(maze, 'left', 'down');
  closeSide(maze, 'up', 'left');
}

function closeSide(maze: Maze, way: Direction, side: Direction) {
  while (maze.look(way) !== 'wall') {
    maze.move(way);
    if (maze.look(side) !== 'wall') maze.buildWall(side);
  }
}
