export default function controller(maze: Maze) {
  const route = prompt('Route? ');
  let index = 0;
  while (index < route.length) {
    const way = wayOf(route[index]);
    const squares = Number(route[index + 1]);
    for (let step = 0; step < squares; step++) {
      maze.move(way);
      maze.paint('gold');
    }
    index = index + 2;
  }
  maze.paint('red');
}

function wayOf(letter: string) {
  if (letter === 'l') {
    return 'left';
  } else if (letter === 'r') {
    return 'right';
  } else if (letter === 'u') {
    return 'up';
  }
  return 'down';
}
