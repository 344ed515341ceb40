export default function controller(maze: Maze) {
  // Read the pattern into a list.
  // Then paint the copy.
}
