export default function controller(maze: Maze) {
  const level = 3;

  while (maze.moveRight()) {
    let pile = maze.shellsHere();
    let extra = pile - level;

    while (extra > 0) {
      maze.takeShell();
      pile -= 1;
      extra = pile - level;
    }

    while (pile < level) {
      maze.putShell();
      pile += 1;
    }
  }
}
