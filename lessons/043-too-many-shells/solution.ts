export default function controller(maze: Maze) {
  const forNemo = prompt('Shells for Nemo? ');
  const forMarlin = prompt('Shells for Marlin? ');
  const total = Number(forNemo) + Number(forMarlin);
  console.log(`That makes ${total}.`);

  for (let shell = 0; shell < total; shell++) {
    maze.putShell();
    maze.moveRight();
  }
}
