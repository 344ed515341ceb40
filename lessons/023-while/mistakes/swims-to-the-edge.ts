// expect: should have stayed there, on Nemo
export default function controller(maze: Maze) {
  let moves = 0;
  while (maze.moveRight()) moves++;
  console.log('Moves: ' + moves);
}
