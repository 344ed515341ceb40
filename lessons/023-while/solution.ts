export default function controller(maze: Maze) {
  let moves = 0;
  while (maze.isDone() === false) {
    maze.moveRight();
    moves++;
  }
  console.log('Moves: ' + moves);
}
