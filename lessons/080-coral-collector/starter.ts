export default function controller(maze: Maze) {
  for (let column = 0; column < maze.getWidth(); column++) {
    const color = maze.colorHere();
    // Put a shell here if this colour is new.
    maze.moveRight();
  }
}
