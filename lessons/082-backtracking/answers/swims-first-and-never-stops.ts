import { keyOf, STEPS } from './squares';

// The most wasteful backtracking there is: it steps onto seen squares too, and swims on past Nemo.
export default function controller(maze: Maze) {
  const seen = new Set<string>();
  function explore() {
    const key = keyOf(maze.getRow(), maze.getColumn());
    if (seen.has(key)) return;
    seen.add(key);
    for (const { way, back } of STEPS) {
      if (maze.move(way)) {
        explore();
        maze.move(back);
      }
    }
  }
  explore();
}
