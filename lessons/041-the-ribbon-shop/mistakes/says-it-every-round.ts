// expect: should print nothing more
export default function controller(maze: Maze) {
  const name = prompt('Your name? ');
  const color = prompt(`Which color, ${name}? `);
  while (maze.moveRight()) {
    maze.paint(color);
  console.log(`One ${color} ribbon for ${name}!`);
  }
}
