export default function controller(maze: Maze) {
  const ways = ['right', 'down', 'left', 'up'];
  const colors = ['pink', 'orange', 'gold', 'purple'];
  // The lines go here.
}
