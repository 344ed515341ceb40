// expect: printed "Pardon?"
export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    const answer = prompt('Which way? ');
    switch (answer) {
      case 'north':
        maze.moveUp();
      case 'south':
        maze.moveDown();
      case 'west':
        maze.moveLeft();
      case 'east':
        maze.moveRight();
      default:
        console.log('Pardon?');
    }
  }
}
