// expect: Dory went down from row 0, column 3, but she should have stayed there, on Nemo
export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    if (!maze.moveRight()) {
      maze.moveUp();
      maze.moveRight();
      maze.moveRight();
      maze.moveDown();
    }
  }
}
