export default function controller(maze: Maze) {
  console.log(price(maze.shellsHere()));
  maze.moveRight();
  const cost = price(maze.shellsHere());
  price(2);
  console.log(cost);
  console.log(price(1) + price(3));
}

function price(shells: number) {
  if (shells > 3) {
    return 10;
  }
  return shells * 3;
}
