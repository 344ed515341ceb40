// expect: to be solved without a loop
// score: 60
export default function controller(maze: Maze) {
  maze.moveRight();
  const count = maze.shellsHere();
  for (let i = 0; i < count; i++) maze.putShell();
}
