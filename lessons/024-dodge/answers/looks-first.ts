export default function controller(maze: Maze) {
  for (let column = 1; column < maze.getWidth(); column++) {
    if (!['water', 'nemo'].includes(maze.look('right'))) maze.moveUp();
    maze.moveRight();
  }
}
