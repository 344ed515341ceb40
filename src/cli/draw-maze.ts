import { squaresAlong } from '../engine/route';
import { indexOf, sameSquare, type Maze } from '../maze/maze';

/** The maze as in its file, with `o` for Dory's trail and `@` for Dory and Nemo together. */
export function drawMaze(maze: Maze, moves: string): string {
  const squares = [...maze.tiles];
  const trail = squaresAlong(maze, moves);
  for (const square of trail) squares[indexOf(maze, square)] = 'o';
  if (maze.nemo) squares[indexOf(maze, maze.nemo)] = 'N';
  const dory = trail.at(-1)!;
  squares[indexOf(maze, dory)] = sameSquare(dory, maze.nemo) ? '@' : 'D';
  return squares.map((square, index) => square + ((index + 1) % maze.width ? ' ' : '\n')).join('');
}
