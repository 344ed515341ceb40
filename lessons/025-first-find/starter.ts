export default function controller(maze: Maze) {
  for (let i = 0; i < maze.getWidth(); i++) {
    // Stop here if there are shells.
    maze.paint('aqua');
    maze.moveRight();
  }
}
