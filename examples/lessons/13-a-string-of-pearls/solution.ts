export default function controller(maze: Maze) {
  for (let wave = 0; wave < 3; wave++) {
    maze.moveRight();
    maze.moveUp();
    maze.moveRight();
    maze.moveRight();
    maze.moveDown();
    maze.moveRight();
  }
}
