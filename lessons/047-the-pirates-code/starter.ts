export default function controller(maze: Maze) {
  const route = prompt('Route? ');
  // Follow the route, and paint the trail.
}
