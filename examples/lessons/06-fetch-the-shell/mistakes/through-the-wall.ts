// expect: wall
// score: 0
export default function controller(maze: Maze) {
  for (let step = 0; step < 4; step++) maze.forward();
}
