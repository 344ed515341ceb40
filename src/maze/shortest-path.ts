import { DIRECTIONS, indexOf, neighbour, squareOf, type Maze } from './maze';
import { canSwim } from './thin-walls';

/** Each square that can be reached from one of `starts`, with the moves to it. Nearest first. */
export function* reachable(maze: Maze, starts: number[]): Iterable<[index: number, moves: number]> {
  const moves = new Int32Array(maze.tiles.length).fill(-1);
  for (const start of starts) moves[start] = 0;
  const queue = [...starts];
  for (const here of queue) {
    yield [here, moves[here]!];
    const square = squareOf(maze, here);
    for (const direction of DIRECTIONS) {
      const next = indexOf(maze, neighbour(square, direction));
      if (!canSwim(maze, square, direction) || moves[next]! >= 0) continue;
      moves[next] = moves[here]! + 1;
      queue.push(next);
    }
  }
}

/** The fewest moves from Dory to Nemo, or null where there is no way. */
export function shortestPath(maze: Maze): number | null {
  if (!maze.nemo) return null;
  const goal = indexOf(maze, maze.nemo);
  for (const [at, moves] of reachable(maze, [indexOf(maze, maze.dory)]))
    if (at === goal) return moves;
  return null;
}
