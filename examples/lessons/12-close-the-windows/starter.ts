export default function controller(maze: Maze) {
  // Swim once round the room, and close each window.
}
