import { isOpen, keyOf, STEPS } from './squares';

/** A square, the moves that lead there from Dory, and how promising it is. Lower is better. */
interface Plan {
  row: number;
  column: number;
  route: string[];
  score: number;
}

export default function controller(maze: Maze) {
  // The first plan has no rival, so its score does not matter.
  const start: Plan = { row: maze.getRow(), column: maze.getColumn(), route: [], score: 0 };
  const queue = [start];

  // Take the plan with the lowest score, until one ends on Nemo. Then swim its route.
}
