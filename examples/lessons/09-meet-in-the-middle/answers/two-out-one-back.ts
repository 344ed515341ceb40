export default function controller(maze: Maze) {
  goHalfway(maze);
  maze.putShell();
}

function goHalfway(maze: Maze) {
  for (let step = 0; step < 2; step++) {
    if (maze.lookAhead() !== 'water') {
      maze.turnRight();
      maze.turnRight();
      if (step === 1) maze.forward();
      return;
    }
    maze.forward();
  }
  goHalfway(maze);
  maze.forward();
}
