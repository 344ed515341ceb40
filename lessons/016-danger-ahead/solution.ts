export default function controller(maze: Maze) {
  const ahead = maze.look('right');
  if (ahead === 'shark' || ahead === 'jellyfish') {
    maze.paint('red');
  } else {
    maze.move('right');
  }
  const took = maze.takeShell();
  if (!took) {
    console.log('No shell here');
  }
}
