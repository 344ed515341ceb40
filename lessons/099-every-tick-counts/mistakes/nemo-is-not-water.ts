// expect: with Dory still 1 move away
export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    if (maze.look('right') !== 'water') {
      maze.moveDown();
    } else {
      maze.moveRight();
    }
  }
}
