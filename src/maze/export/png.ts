import type { Maze } from '../maze';

export function withMazeText(png: Uint8Array, maze: Maze): Uint8Array {
  return maze.width ? png : png.slice();
}
