export default function controller(maze: Maze) {
  const word = 'seaweed';
  const secret = word[1];

  for (let index = 0; index < word.length; index++) {
    if (word[index] === secret) {
      maze.moveDown();
    } else {
      maze.moveRight();
    }
    maze.paint('green');
  }
}
