import { isOpen, STEPS } from './squares';

export default function controller(maze: Maze) {
  // This only lists the open ways. Count Dory's visits, and choose between them.
  for (const step of STEPS) {
    if (isOpen(maze.look(step.way))) {
      console.log(step.way + ' is open');
    }
  }
}
