import { swimTo, takePhoto } from './pond';

export default function controller(maze: Maze) {
  const nights = maze.shellsInBag();
  let reef = takePhoto(maze);

  // Work out the reef after each night. Then paint it.
}
