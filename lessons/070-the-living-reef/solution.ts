import { swimTo, takePhoto } from './pond';

function isAlive(reef: string[][], row: number, column: number): boolean {
  const isInside = row >= 0 && row < reef.length && column >= 0 && column < reef[0].length;
  return isInside && reef[row][column] === 'coral';
}

function livingNeighbours(reef: string[][], row: number, column: number): number {
  let count = 0;
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      if ((down !== 0 || across !== 0) && isAlive(reef, row + down, column + across)) {
        count += 1;
      }
    }
  }
  return count;
}

function afterOneNight(reef: string[][]): string[][] {
  const next: string[][] = [];
  for (let row = 0; row < reef.length; row++) {
    const colors: string[] = [];
    for (let column = 0; column < reef[0].length; column++) {
      const count = livingNeighbours(reef, row, column);
      if (count === 3 || (count === 2 && isAlive(reef, row, column))) {
        colors.push('coral');
      } else {
        colors.push('');
      }
    }
    next.push(colors);
  }
  return next;
}

export default function controller(maze: Maze) {
  const nights = maze.shellsInBag();
  let reef = takePhoto(maze);

  for (let night = 0; night < nights; night++) {
    reef = afterOneNight(reef);
  }
  for (let row = 0; row < reef.length; row++) {
    for (let column = 0; column < reef[0].length; column++) {
      swimTo(maze, row, column);
      maze.paint(reef[row][column]);
    }
  }
}
