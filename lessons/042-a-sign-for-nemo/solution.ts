export default function controller(maze: Maze) {
  const word = prompt('Word? ');
  for (let index = 0; index < word.length; index++) {
    const letter = word[index];
    if (letter === 'o') {
      maze.paint('orange');
    } else if (letter === 'w') {
      maze.paint('white');
    } else {
      maze.paint('black');
    }
    maze.moveRight();
  }
}
