import { isOpen, keyOf, STEPS } from './squares';

/** The parts that every plan has: a square, and the moves that lead there from Dory. */
interface Plan {
  row: number;
  column: number;
  route: string[];
}

export default function controller(maze: Maze) {
  const start: Plan = { row: maze.getRow(), column: maze.getColumn(), route: [] };
  const queue = [start];

  // Search until you take a plan that ends on Nemo. Then swim its route.
}
