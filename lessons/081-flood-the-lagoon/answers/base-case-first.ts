import { STEPS } from './squares';

export default function controller(maze: Maze) {
  flood(maze);
}

function flood(maze: Maze) {
  if (maze.colorHere() === 'orange') return;
  maze.paint('orange');
  for (const step of STEPS) {
    if (maze.move(step.way)) {
      flood(maze);
      maze.move(step.back);
    }
  }
}
