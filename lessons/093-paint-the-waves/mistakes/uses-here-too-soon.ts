// expect: is used before the line that makes it
import { isOpen, keyOf, STEPS } from './squares';
import { colorOf, paintWaves } from './waves';

export default function controller(maze: Maze) {
  const queue = [{ row: maze.getRow(), column: maze.getColumn(), moves: 0 }];
  const waves = new Map<string, number>();
  waves.set(keyOf(maze.getRow(), maze.getColumn()), 0);
  while (queue.length > 0) {
    maze.mark(here.row, here.column, colorOf(here.moves));
    const here = queue.shift()!;
    for (const step of STEPS) {
      const row = here.row + step.rows;
      const column = here.column + step.columns;
      if (isOpen(maze.squareAt(row, column)) && !waves.has(keyOf(row, column))) {
        waves.set(keyOf(row, column), here.moves + 1);
        queue.push({ row: row, column: column, moves: here.moves + 1 });
      }
    }
  }
  paintWaves(maze, waves);
}
