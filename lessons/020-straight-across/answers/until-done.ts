export default function controller(maze: Maze) {
  for (let moves = 0; !maze.isDone(); moves++) maze.move('right');
}
