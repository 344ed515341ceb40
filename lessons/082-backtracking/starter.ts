import { isOpen, keyOf, STEPS } from './squares';

export default function controller(maze: Maze) {
  explore(maze, new Set<string>());
}

/** Returns true if it finds Nemo. If not, it leaves Dory on the square where it began. */
function explore(maze: Maze, seen: Set<string>): boolean {
  // Your four steps go here.
  return false;
}
