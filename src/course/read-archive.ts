import { strFromU8 } from 'fflate';
import { inFile, InputError } from '../maze/input-error';
import { decodeText } from '../maze/text-file';
import { isLitter, isTextFile, leadsOut, MAX_ARCHIVE_BYTES } from './archive';
import type { Files } from './lesson-source';
import { listZip, ZipTooLarge } from './zip-entries';

const MAX_ENTRIES = 10_000;
const TOO_LARGE = 'A zip can hold at most 50 MB and 10,000 files.';

/** A file that is not text is kept a byte to a character, so that it comes back as it was. */
export function toFileText(path: string, bytes: Uint8Array): string {
  return isTextFile(path) ? inFile(path, () => decodeText(bytes)) : strFromU8(bytes, true);
}

export async function unzipFiles(zip: Uint8Array): Promise<Files> {
  const entries = await listZip(zip, MAX_ENTRIES).catch((error: unknown) => {
    throw error instanceof ZipTooLarge ? new InputError(TOO_LARGE) : error;
  });
  const bytes = entries.reduce((sum, { size }) => sum + size, 0);
  if (Math.max(zip.length, bytes) > MAX_ARCHIVE_BYTES) throw new InputError(TOO_LARGE);
  const outside = entries.find(({ path }) => leadsOut(path));
  if (outside) throw new InputError(`The zip has a path that leads out of it: ${outside.path}`);
  const files: [string, string][] = [];
  for (const { path, read } of entries) {
    if (!path.endsWith('/') && !isLitter(path)) files.push([path, toFileText(path, await read())]);
  }
  return Object.fromEntries(files);
}
