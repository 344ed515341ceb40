export default function controller(maze: Maze) {
  console.log('Nemo, where are you?);
  maze.moveRight();
  maze.moveRight();
  maze.moveUp();
  // Print the second line here.
}
