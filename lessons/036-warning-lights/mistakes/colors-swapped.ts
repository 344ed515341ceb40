// expect: is red, but it should be green
function isDangerous(maze: Maze, way: string) {
  const sight = maze.look(way);
  return sight === 'shark' || sight === 'jellyfish';
}

export default function controller(maze: Maze) {
  while (maze.moveRight()) {
    if (isDangerous(maze, 'up') || isDangerous(maze, 'down')) {
      maze.paint('green');
    } else {
      maze.paint('red');
    }
  }
}
