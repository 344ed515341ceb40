// expect: printed "0"
export default function controller(maze: Maze) {
  while (maze.moveRight()) {
    const taken = takePile(maze);
    console.log(taken);
    if (taken > 2) {
      maze.paint('gold');
    }
  }
}

function takePile(maze: Maze) {
  let count = 0;
  while (maze.takeShell()) {
    count = count + 1;
  }
  return 0;
}
