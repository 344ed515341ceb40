export default function controller(maze: Maze) {
  dive(maze);
}

function dive(maze: Maze) {
  // The shuffled lines go here.
}
