import { isOpen, keyOf, STEPS } from './squares';

export default function controller(maze: Maze) {
  const queue = [{ row: maze.getRow(), column: maze.getColumn(), moves: 0 }];
  const seen = new Set<string>();
  seen.add(keyOf(maze.getRow(), maze.getColumn()));

  let pearls = 0;
  while (queue.length > 0) {
    const here = queue.shift()!;
    maze.mark(here.row, here.column);
    if (maze.squareAt(here.row, here.column) === 'pearl') {
      pearls += 1;
    }
    if (here.moves < maze.shellsInBag()) {
      for (const step of STEPS) {
        const row = here.row + step.rows;
        const column = here.column + step.columns;
        if (isOpen(maze.squareAt(row, column)) && !seen.has(keyOf(row, column))) {
          seen.add(keyOf(row, column));
          queue.push({ row: row, column: column, moves: here.moves + 1 });
        }
      }
    }
  }
  console.log(`Pearls: ${pearls}`);
}
