import { drawMaze } from '../engine/draw-maze';
import { hasThings } from '../maze/edit-things';
import type { Square } from '../maze/maze';
import { readMaze, writeMaze } from '../maze/maze-text';
import { targetCaption } from './goal-words';
import { finalPicture } from './target';
import type { Failure } from './verdict';

export interface EndPicture {
  caption: string;
  /** As the text of a maze file. */
  maze: string;
  /** The squares that differ from the target. */
  marked: Square[];
}

/** The world that a run left, and its target if it has one. None unless that world is at fault. */
export function endPicturesOf({ mistake, replay }: Failure): EndPicture[] {
  if (!replay || (mistake.kind !== 'wrong-world' && mistake.kind !== 'check-fails')) return [];
  const { setting, trace, target, differing: marked = [] } = replay;
  const left = {
    caption: 'How it ended',
    maze: writeMaze(finalPicture(setting.maze, trace)),
    marked,
  };
  if (!target || mistake.kind !== 'wrong-world') return [left];
  return [left, { caption: targetCaption(target.match), maze: target.text, marked }];
}

/** A maze's file lists its shells, paint and walls by their squares, so such a maze is drawn instead. */
function drawn(text: string): string {
  const maze = readMaze(text);
  return hasThings(maze) ? drawMaze(maze) : text;
}

export function picturesAsText(start: string, ends: EndPicture[]): string {
  return [drawn(start), ...ends.map(({ caption, maze }) => `${caption}:\n${drawn(maze)}`)]
    .map((text) => text.trimEnd())
    .join('\n\n');
}
