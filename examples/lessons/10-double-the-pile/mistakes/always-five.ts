// expect: has 5 shells, but it should have no shells
// score: 0
export default function controller(maze: Maze) {
  maze.moveRight();
  maze.putShell();
  maze.putShell();
  maze.putShell();
  maze.putShell();
  maze.putShell();
}
