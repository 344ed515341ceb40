export default function controller(maze: Maze) {
  console.log('Nemo is in row', maze.getNemoRow());
}
