// expect: should have printed "Pardon?"
export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    const answer = prompt('Which way? ');
    switch (answer) {
      case 'north':
        maze.moveUp();
        break;
      case 'south':
        maze.moveDown();
        break;
      case 'west':
        maze.moveLeft();
        break;
      case 'east':
        maze.moveRight();
        break;
    }
  }
}
