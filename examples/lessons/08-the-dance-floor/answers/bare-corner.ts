export default function controller(maze: Maze) {
  let isGold = false;
  for (let row = 0; row < maze.getHeight(); row++) {
    do {
      if (isGold) maze.paint('gold');
      isGold = !isGold;
    } while (row % 2 === 0 ? maze.moveRight() : maze.moveLeft());
    maze.moveDown();
  }
}
