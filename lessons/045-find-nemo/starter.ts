// Name:
// Date:
// Course:

export default function controller(maze: Maze) {
  console.log('Maze width: ' + maze.getWidth());
  console.log('Maze height: ' + maze.getHeight());

  // Your command loop goes here.
}
