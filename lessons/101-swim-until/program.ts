export default function controller(maze: Maze) {
  const isBig = (shells: number) => shells > 3;
  const isEmpty = (shells: number) => shells === 0;

  swimUntil(maze, 'right', isBig);
  swimUntil(maze, 'down', isEmpty);
  swimUntil(maze, 'left', isBig);
}

function swimUntil(maze: Maze, way: string, shouldStop: (shells: number) => boolean) {
  while (!shouldStop(maze.shellsHere())) {
    maze.move(way);
  }
}
