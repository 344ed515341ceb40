export default function controller(maze: Maze) {
  let moves = 0;
  while (maze.lookAhead() === 'water') {
    maze.forward();
    moves++;
  }
  maze.turnLeft();
  maze.turnLeft();
  for (let step = 0; step < Math.floor(moves / 2); step++) maze.forward();
  maze.putShell();
}
