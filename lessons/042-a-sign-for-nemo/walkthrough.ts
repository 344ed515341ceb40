export default function controller(maze: Maze) {
  const word = 'pop';
  for (let index = 0; index < word.length; index++) {
    if (word[index] === 'p') {
      maze.moveUp();
      maze.moveDown();
    }
    maze.moveRight();
  }
}
