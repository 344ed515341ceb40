import { mazePathsIn, targetPathOf, type Files } from './lesson-source';
import type { Settings } from './settings';

/** The file that states this maze's target, if there is one. */
export function statedTargetOf(files: Files, path: string, settings?: Settings): string | null {
  const target = targetPathOf(path);
  const isTarget = target !== path && Object.hasOwn(files, target);
  return isTarget && !mazePathsIn(files, settings).includes(target) ? target : null;
}

/** The file that a maze at `path` would be the target of, or would have as its target. */
export function partnerOf(path: string, others: string[]): string | undefined {
  return others.find((other) => other === targetPathOf(path) || targetPathOf(other) === path);
}

/** A path for a new maze, which is not taken and makes no pair with another file. */
export function freeMazePath(files: Files, folder: string, stem: string): string {
  const taken = Object.keys(files);
  let path = `${folder}/${stem}.txt`;
  for (let number = 2; taken.includes(path) || partnerOf(path, taken); number++)
    path = `${folder}/${stem} ${number}.txt`;
  return path;
}
