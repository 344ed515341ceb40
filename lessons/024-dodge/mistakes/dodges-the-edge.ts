// expect: Dory went up
// expect: should have stayed there, on Nemo
export default function controller(maze: Maze) {
  for (let count = 0; count < maze.getWidth(); count++) {
    if (!maze.moveRight()) {
      maze.moveUp();
      maze.moveRight();
    }
  }
}
