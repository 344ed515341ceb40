import type { Maze } from '../maze';
import { writeMaze } from '../maze-text';

export function mazeToSvg(maze: Maze): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><metadata id="dorys-maze">${writeMaze(maze)}</metadata></svg>`;
}
