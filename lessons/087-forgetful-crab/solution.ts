class Crab {
  size = 0;

  buildPile(maze: Maze) {
    this.size = this.size + 1;
    for (let shell = 0; shell < this.size; shell++) {
      maze.putShell();
    }
  }
}

export default function controller(maze: Maze) {
  const crab = new Crab();
  for (let column = 0; column < maze.getWidth(); column++) {
    crab.buildPile(maze);
    maze.moveRight();
  }
}
