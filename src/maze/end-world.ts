import type { TargetAspect } from './formats/reading';
import { InputError } from './input-error';
import type { Maze } from './maze';

/** "NAME.w" for "NAME_end.w", which holds the world that a right program leaves. Otherwise null. */
export function startFileOf(name: string): string | null {
  return /._end\.w$/i.test(name) ? name.replace(/_end(?=\.w$)/i, '') : null;
}

/** The goal that a Karel world and its end world make. Throws if the two cannot be a pair. */
export function goalOfEndWorld(start: Maze, end: Maze): { target: Maze; match: TargetAspect[] } {
  if (start.width !== end.width || start.height !== end.height) {
    throw new InputError(
      `this end world is ${end.width} by ${end.height}, but the world that it belongs to is ` +
        `${start.width} by ${start.height}. Both must be the same size.`,
    );
  }
  return { target: end, match: ['position', 'facing', 'shells', 'paint'] };
}
