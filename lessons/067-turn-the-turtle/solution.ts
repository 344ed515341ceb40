import { paintFlipped, swimTo } from './pond';

export default function controller(maze: Maze) {
  const photo: string[][] = [];
  for (let row = 0; row < maze.getHeight(); row++) {
    const colors: string[] = [];
    for (let column = 0; column < maze.getWidth(); column++) {
      swimTo(maze, row, column);
      colors.push(maze.colorHere());
    }
    photo.push(colors);
  }
  paintFlipped(maze, photo);
}
