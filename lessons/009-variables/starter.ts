export default function controller(maze: Maze) {
  const row = maze.getRow();
  console.log('Dory is in row ' + row);
  // Run this once. Then replace it with your own program.
}
