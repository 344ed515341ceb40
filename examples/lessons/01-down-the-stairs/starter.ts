export default function controller(maze: Maze) {
  // Take Dory down the stairs.
}
