export default function controller(maze: Maze) {
  let total = 0;
  for (let i = 0; i < 3; i++) {
    maze.moveRight();
    total = total + maze.shellsHere();
    console.log(total);
  }
  console.log('Total: ' + total);
}
