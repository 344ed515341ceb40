// expect: she had not found Nemo
export default function controller(maze: Maze) {
  maze.moveRight();
  maze.moveDown;
  maze.moveDown;
  maze.moveRight();
  maze.moveRight();
  maze.moveUp();
  maze.moveUp();
  maze.moveRight();
}
