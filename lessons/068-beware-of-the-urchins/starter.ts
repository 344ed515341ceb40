import { swimTo, takePhoto } from './pond';

function urchinsNear(photo: string[][], row: number, column: number): number {
  // Count the purple neighbours.
  return 0;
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
