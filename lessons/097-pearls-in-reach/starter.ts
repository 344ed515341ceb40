import { isOpen, keyOf, STEPS } from './squares';

export default function controller(maze: Maze) {
  const queue = [{ row: maze.getRow(), column: maze.getColumn(), moves: 0 }];
  const seen = new Set<string>();
  seen.add(keyOf(maze.getRow(), maze.getColumn()));

  // Search, count the pearls, and print the count.
}
