import { isOpen, keyOf, STEPS } from './squares';
import { colorOf, paintWaves } from './waves';

export default function controller(maze: Maze) {
  const queue = [{ row: maze.getRow(), column: maze.getColumn(), moves: 0 }];
  const waves = new Map<string, number>();
  waves.set(keyOf(maze.getRow(), maze.getColumn()), 0);
  // The shuffled lines go here.
  paintWaves(maze, waves);
}
