export default function controller(maze: Maze) {
  // Put the piles in order, from small to large.
}
