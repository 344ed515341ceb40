export default function controller(maze: Maze) {
  const name = prompt('Your name? ');
  const color = prompt(`Which colour, ${name}? `);
  while (maze.moveRight()) {
    maze.paint(color);
  }
  console.log(`${maze.getColumn()} m of ribbon for ${name}!`);
}
