// expect: The shell is not in the middle
export default function controller(maze: Maze) {
  for (let step = 0; step < 4 && maze.lookAhead() === 'water'; step++) maze.forward();
  maze.putShell();
}
