// Name: Dory
// Date: 1 September 2026
// Course: Programming 1

export default function controller(maze: Maze) {
  console.log('Maze width: ' + maze.getWidth());
  console.log('Maze height: ' + maze.getHeight());

  let lastMoveWorked = false;
  while (true) {
    const command = prompt('Command: ');
    switch (command.charAt(0)) {
      case 'l':
        lastMoveWorked = maze.moveLeft();
        break;
      case 'r':
        lastMoveWorked = maze.moveRight();
        break;
      case 'u':
        lastMoveWorked = maze.moveUp();
        break;
      case 'd':
        lastMoveWorked = maze.moveDown();
        break;
      case 's':
        for (let column = 1; column < maze.getWidth(); column++) {
          if (!maze.moveRight()) {
            maze.moveUp();
            maze.moveRight();
          }
        }
        break;
      case 'q':
        return;
      default:
        console.log('Invalid command');
    }
    console.log(lastMoveWorked ? 'Successful' : 'Failed');
  }
}
