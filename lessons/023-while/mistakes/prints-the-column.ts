// expect: printed "Moves: 4", but it should have printed "Moves: 2"
export default function controller(maze: Maze) {
  while (maze.isDone() === false) maze.moveRight();
  console.log('Moves: ' + maze.getColumn());
}
