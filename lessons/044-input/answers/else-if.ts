export default function controller(maze: Maze) {
  while (true) {
    const way = prompt('Which way? ');
    if (way === 'north') maze.move('up');
    else if (way === 'south') maze.move('down');
    else if (way === 'west') maze.move('left');
    else if (way === 'east') maze.move('right');
    else console.log('Pardon?');
    if (maze.isDone()) return;
  }
}
