// expect: printed "Moves: 1", but it should have printed "Moves: 2"
export default function controller(maze: Maze) {
  let moves = 0;
  while (maze.isDone() === false) {
    maze.moveRight();
    moves++;
    console.log('Moves: ' + moves);
  }
}
