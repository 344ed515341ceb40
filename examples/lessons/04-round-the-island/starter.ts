export default function controller(maze: Maze) {
  // Over the top, or along the bottom?
}
