export default function controller(maze: Maze) {
  // Ask which way, act on the answer, and repeat until Dory has found Nemo.
}
