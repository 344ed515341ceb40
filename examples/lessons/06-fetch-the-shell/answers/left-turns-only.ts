export default function controller(maze: Maze) {
  turn(maze, 3);
  swim(maze, 1);
  turn(maze, 1);
  swim(maze, 4);
  maze.takeShell();
  turn(maze, 2);
  swim(maze, 3);
  turn(maze, 3);
  swim(maze, 1);
  turn(maze, 1);
  swim(maze, 1);
  maze.putShell();
  turn(maze, 2);
}

function swim(maze: Maze, squares: number) {
  for (let i = 0; i < squares; i++) maze.forward();
}

function turn(maze: Maze, quarters: number) {
  for (let i = 0; i < quarters; i++) maze.turnLeft();
}
