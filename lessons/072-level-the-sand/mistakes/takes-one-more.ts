// expect: has 4 shells, but it should have 3 shells
export default function controller(maze: Maze) {
  const level = 3;

  while (maze.moveRight()) {
    let pile = maze.shellsHere();
    let extra = pile - level;
    let taken = 0;

    while (taken <= extra) {
      maze.takeShell();
      taken += 1;
      pile -= 1;
      extra = pile - level;
    }

    while (pile < level) {
      maze.putShell();
      pile += 1;
    }
  }
}
