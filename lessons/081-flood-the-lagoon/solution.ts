import { STEPS } from './squares';

export default function controller(maze: Maze) {
  flood(maze);
}

function flood(maze: Maze) {
  maze.paint('orange');
  for (const step of STEPS) {
    if (maze.move(step.way)) {
      if (maze.colorHere() === '') {
        flood(maze);
      }
      maze.move(step.back);
    }
  }
}
