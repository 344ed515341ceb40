import { isOpen, keyOf, STEPS } from './squares';

const COLORS = ['red', 'orange', 'gold', 'green', 'blue', 'purple'];

export function colorOf(moves: number) {
  return COLORS[moves % COLORS.length];
}

/** Swims to each square that has a number, and paints it in the colour of that number. */
export function paintWaves(maze: Maze, waves: Map<string, number>) {
  const unpainted = new Set(waves.keys());
  const wayHome: string[] = [];
  while (true) {
    const [row, column] = [maze.getRow(), maze.getColumn()];
    const key = keyOf(row, column);
    if (unpainted.delete(key)) maze.paint(colorOf(waves.get(key)!));
    const step = STEPS.find(
      ({ way, rows, columns }) =>
        isOpen(maze.look(way)) && unpainted.has(keyOf(row + rows, column + columns)),
    );
    if (step) {
      maze.move(step.way);
      wayHome.push(step.back);
    } else if (unpainted.size > 0 && wayHome.length > 0) {
      maze.move(wayHome.pop()!);
    } else {
      return;
    }
  }
}
