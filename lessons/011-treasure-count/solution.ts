export default function controller(maze: Maze) {
  maze.forward();
  maze.forward();
  const first = maze.shellsHere();
  maze.paint('gold');
  maze.turnRight();
  maze.forward();
  maze.forward();
  const second = maze.shellsHere();
  maze.paint('gold');
  maze.turnRight();
  maze.forward();
  maze.forward();
  const third = maze.shellsHere();
  maze.paint('gold');
  const total = first + second + third;
  const price = total * 5;
  console.log('My ' + total + ' shells are worth ' + price + ' coins');
}
