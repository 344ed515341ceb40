export default function controller(maze: Maze) {
  // Clear the field first.
  console.log(`Shells: ${maze.shellsInBag()}`);
}
