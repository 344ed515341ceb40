// expect: but it should have no paint
import { paintFlipped, swimTo } from './pond';

export default function controller(maze: Maze) {
  const photo: string[][] = [];
  for (let row = 0; row < maze.getHeight(); row++) {
    const colors: string[] = [];
    for (let column = 0; column < maze.getWidth(); column++) {
      colors.push(maze.colorHere());
      swimTo(maze, row, column);
    }
    photo.push(colors);
  }
  paintFlipped(maze, photo);
}
