export default function controller(maze: Maze) {
  shout(maze, 1);
}

function shout(maze: Maze, depth: number) {
  if (depth === 3) {
    console.log('rock');
    return;
  }
  console.log(`hello ${depth}`);
  maze.moveDown();
  shout(maze, depth + 1);
  maze.moveUp();
  console.log(`echo ${depth}`);
}
