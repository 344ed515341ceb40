// expect: Look at the capital letters
export default function controller(maze: Maze) {
  console.log('Nemo, where are you?');
  maze.moveRight();
  maze.moveRight();
  maze.moveUp();
  console.log('there you are!');
}
