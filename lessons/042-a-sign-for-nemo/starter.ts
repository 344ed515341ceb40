export default function controller(maze: Maze) {
  const word = prompt('Word? ');
  // Paint one square for each character.
}
