import { STEPS } from './squares';

export default function controller(maze: Maze) {
  flood(maze);
}

function flood(maze: Maze) {
  for (const step of STEPS) {
    if (maze.move(step.way)) {
      // Dory is on a neighbour now.
      maze.move(step.back);
    }
  }
}
