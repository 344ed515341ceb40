export default function controller(maze: Maze) {
  while (maze.moveRight()) {
    console.log(maze.colorHere(), maze.shellsHere());
  }
}
