export default function controller(maze: Maze) {
  let way: Direction = 'down';
  let total = 0;
  while (true) {
    for (; maze.shellsHere() > 0; total++) maze.takeShell();
    if (maze.look(way) === 'water') {
      maze.move(way);
    } else if (maze.look('right') === 'water') {
      maze.moveRight();
      way = way === 'down' ? 'up' : 'down';
    } else {
      break;
    }
  }
  console.log('Shells:', total);
}
