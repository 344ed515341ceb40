// expect: she had not found Nemo
export default function controller(maze: Maze) {
  for (let stair = 0; stair < 3; stair++) {
    maze.moveRight();
    maze.moveDown();
  }
}
