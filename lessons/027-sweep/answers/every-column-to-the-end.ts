export default function controller(maze: Maze) {
  for (let column = 0; column < maze.getWidth(); column++) {
    for (let row = 0; row < maze.getHeight(); row++) maze.moveDown();
    for (let row = 0; row < maze.getHeight(); row++) maze.moveUp();
    maze.moveRight();
  }
}
