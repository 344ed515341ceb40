import { download } from '../../browser/download';
import { svgToPng } from '../../browser/svg-to-png';
import { withMazeText } from '../../maze/export/png';
import { mazeToSvg } from '../../maze/export/svg';
import type { Maze } from '../../maze/maze';
import { writeMaze } from '../../maze/maze-text';

export type ExportFormat = 'txt' | 'svg' | 'png';

export async function exportMaze(maze: Maze, name: string, format: ExportFormat): Promise<void> {
  const file = `${name.replace(/\.txt$/i, '')}.${format}`;
  if (format === 'txt') download(file, writeMaze(maze));
  else if (format === 'svg') download(file, mazeToSvg(maze));
  else download(file, withMazeText(await svgToPng(mazeToSvg(maze)), maze));
}
