// expect: Dory did not move from row 0, column 0
export default function controller(maze: Maze) {
  let moves = 0;
  while (maze.isDone()) {
    maze.moveRight();
    moves++;
  }
  console.log('Moves: ' + moves);
}
