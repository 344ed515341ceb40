export default function controller(maze: Maze) {
  // Put the lines in order.
}
