// expect: asked for a line, but it should have ended
export default function controller(maze: Maze) {
  while (true) {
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
      default:
        console.log('Pardon?');
    }
  }
}
