import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { inFile, InputError } from '../maze/input-error';
import { MAX_MAZE_BYTES } from '../maze/maze-text';
import { decodeText } from '../maze/text-file';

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

/** Compares the files, not their names, which a link or another spelling would get past. */
function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return first?.dev === second?.dev && first?.ino === second?.ino;
}

/** Writes what was made from `input`, and never over it. */
export function writeConverted(input: string, out: string, contents: string | Uint8Array): void {
  try {
    if (isSameFile(input, out))
      throw new InputError(`--out would overwrite ${input}. Choose another name.`);
    writeFileSync(out, contents);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new InputError(
      `Cannot write ${out}: ${code === 'ENOENT' ? 'there is no such folder' : message}.`,
    );
  }
}
