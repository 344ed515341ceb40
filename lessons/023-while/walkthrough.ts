export default function controller(maze: Maze) {
  let depth = 0;
  while (maze.look('down') === 'water') {
    maze.moveDown();
    depth = depth + 1;
  }
  console.log('Depth: ' + depth);
}
