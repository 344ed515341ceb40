// expect: an index outside an array
import { swimTo, takePhoto } from './pond';

function urchinsNear(photo: string[][], row: number, column: number): number {
  let count = 0;
  if (row > 0 && photo[row - 1][column] === 'purple') {
    count += 1;
  }
  if (row < photo.length && photo[row + 1][column] === 'purple') {
    count += 1;
  }
  if (column > 0 && photo[row][column - 1] === 'purple') {
    count += 1;
  }
  if (column + 1 < photo[0].length && photo[row][column + 1] === 'purple') {
    count += 1;
  }
  return count;
}

export default function controller(maze: Maze) {
  const photo = takePhoto(maze);
  for (let row = 0; row < photo.length; row++) {
    for (let column = 0; column < photo[0].length; column++) {
      if (photo[row][column] !== 'purple') {
        swimTo(maze, row, column);
        const urchins = urchinsNear(photo, row, column);
        for (let i = 0; i < urchins; i++) {
          maze.putShell();
        }
      }
    }
  }
}
