import { existsSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { inFile, InputError } from '../maze/input-error';
import { MAX_MAZE_BYTES } from '../maze/maze-text';
import { decodeText } from '../maze/text-file';

/** This file is two folders deep, both as source and when built. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../../', import.meta.url));

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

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

export function readBytes(path: string): Uint8Array {
  // Nothing that the command reads whole may be larger than a maze.
  if (sizeOf(path) > MAX_MAZE_BYTES) throw new InputError(`${path} is over the limit of 20 MB.`);
  return reading(path, () => readFileSync(path));
}

export function readText(path: string): string {
  const bytes = readBytes(path);
  return inFile(path, () => decodeText(bytes));
}
