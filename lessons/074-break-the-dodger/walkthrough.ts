export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    const ahead = maze.squareAt(maze.getRow(), maze.getColumn() + 1);
    if (ahead === 'edge') {
      console.log('I reached the edge, and Nemo is not here.');
      return;
    }
    if (ahead === 'shark' || ahead === 'jellyfish' || ahead === 'wall') {
      const wentUp = maze.moveUp();
      if (!wentUp) {
        console.log('I cannot go right, and I cannot go up.');
        return;
      }
    }
    maze.moveRight();
  }
}
