export default function controller(maze: Maze) {
  for (let half = 0; half < 6; half++) {
    maze.moveRight();
    if (half % 2 === 0) maze.moveUp();
    else maze.moveDown();
    maze.moveRight();
  }
}
