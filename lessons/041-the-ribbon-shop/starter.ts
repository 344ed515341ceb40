export default function controller(maze: Maze) {
  // The lines go here.
}
