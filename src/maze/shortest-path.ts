import { DIRECTIONS, indexOf, isOpen, neighbour, squareOf, type Maze } from './maze';

/** The fewest moves from Dory to Nemo, or null where there is no way. */
export function shortestPath(maze: Maze): number | null {
  if (!maze.nemo) return null;
  const goal = indexOf(maze, maze.nemo);
  const distance = new Int32Array(maze.tiles.length).fill(-1);
  const queue = [indexOf(maze, maze.dory)];
  distance[queue[0]!] = 0;
  for (const here of queue) {
    if (here === goal) return distance[here]!;
    for (const direction of DIRECTIONS) {
      const square = neighbour(squareOf(maze, here), direction);
      const next = indexOf(maze, square);
      if (!isOpen(maze, square) || distance[next]! >= 0) continue;
      distance[next] = distance[here]! + 1;
      queue.push(next);
    }
  }
  return null;
}
