// expect: a hidden maze, 7 wide and 1 high
import { isOpen, STEPS } from './squares';

export default function controller(maze: Maze) {
  const visits = new Map<string, number>();

  while (!maze.isDone()) {
    const row = maze.getRow();
    const column = maze.getColumn();
    const here = `${row},${column}`;
    visits.set(here, 1);
    maze.mark(row, column);

    let fewest = Infinity;
    let bestWay = '';
    for (const step of STEPS) {
      const count = visits.get(`${row + step.rows},${column + step.columns}`) ?? 0;
      if (isOpen(maze.look(step.way)) && count < fewest) {
        fewest = count;
        bestWay = step.way;
      }
    }
    maze.move(bestWay);
  }
}
