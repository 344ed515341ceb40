export default function controller(maze: Maze) {
  // Swim to Nemo, and then back home.
  maze.move('right');
}

// Write your function here.
