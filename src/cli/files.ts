import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { inFile, InputError } from '../maze/input-error';
import type { Maze } from '../maze/maze';
import { MAX_MAZE_BYTES, readMaze } from '../maze/maze-text';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you are not allowed to read it',
};

function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new InputError(`Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
}

function sizeOf(path: string): number {
  return reading(path, () => statSync(path).size);
}

export function readText(path: string): string {
  // Nothing that the command reads as text may be larger than a maze.
  if (sizeOf(path) > MAX_MAZE_BYTES) throw new InputError(`${path} is over the limit of 20 MB.`);
  return new TextDecoder().decode(reading(path, () => readFileSync(path)));
}

export function readMazeFile(path: string): Maze {
  const text = readText(path);
  return inFile(basename(path), () => readMaze(text));
}
