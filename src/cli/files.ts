import { existsSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { inFile, InputError } from '../maze/input-error';
import { MAX_MAZE_BYTES } from '../maze/maze-text';
import { decodeText } from '../maze/text-file';
import { reading } from './disk-errors';

/** This file is two folders deep, both as source and when built. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../../', import.meta.url));

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function readBytes(path: string): Uint8Array {
  const { size } = reading(path, () => statSync(path));
  // Nothing that the command reads whole may be larger than a maze.
  if (size > MAX_MAZE_BYTES) throw new InputError(`${path} is over the limit of 20 MB.`);
  return reading(path, () => readFileSync(path));
}

export function readText(path: string): string {
  const bytes = readBytes(path);
  return inFile(path, () => decodeText(bytes));
}
