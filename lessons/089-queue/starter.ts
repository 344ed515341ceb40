import { Queue } from './queue';

export default function controller(maze: Maze) {
  // Make a queue with new. Then take orders until Dory has found Nemo.
}
