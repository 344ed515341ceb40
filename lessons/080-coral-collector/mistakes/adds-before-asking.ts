// expect: has no shells, but it should have 1 shell
export default function controller(maze: Maze) {
  const seen = new Set<string>();
  for (let column = 0; column < maze.getWidth(); column++) {
    const color = maze.colorHere();
    seen.add(color);
    if (!seen.has(color)) {
      maze.putShell();
    }
    maze.moveRight();
  }
  console.log(`Kinds: ${seen.size}`);
}
