export default function controller(maze: Maze) {
  const seen = new Set<string>();
  for (let column = 0; column < maze.getWidth(); column++) {
    const color = maze.colorHere();
    if (!seen.has(color)) {
      maze.putShell();
    }
    seen.add(color);
    maze.moveRight();
  }
  console.log(`Kinds: ${seen.size}`);
}
