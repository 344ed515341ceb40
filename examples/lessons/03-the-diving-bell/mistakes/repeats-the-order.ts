// expect: Depth: 20
// score: 80
export default function controller(maze: Maze) {
  const squares = Number(prompt('How deep? '));
  for (let dived = 0; dived < squares; dived++) maze.moveDown();
  console.log(`Depth: ${squares}`);
}
