import { strFromU8, strToU8, zipSync } from 'fflate';
import { InputError } from '../maze/input-error';
import type { Files } from './lesson-source';
import { listZip, ZipTooLarge } from './zip-reader';

export const MAX_ARCHIVE_BYTES = 50_000_000;
const MAX_ENTRIES = 10_000;

const TEXT_FILE = /\.(md|ts|js|txt|yaml|json)$/i;
const LITTER =
  /(^|\/)(__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|\.git|node_modules)(\/|$)/i;

export function isLitter(path: string): boolean {
  return LITTER.test(path);
}

/** A file that is not text is kept a byte to a character, so that it comes back as it was. */
export function toFileText(path: string, bytes: Uint8Array): string {
  if (!TEXT_FILE.test(path)) return strFromU8(bytes, true);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${path} is not UTF-8 text. Save it again as UTF-8.`);
  }
}

export function toFileBytes(path: string, text: string): Uint8Array {
  return strToU8(text, !TEXT_FILE.test(path));
}

export function zipFiles(files: Files): Uint8Array {
  return zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path, toFileBytes(path, text)]),
    ),
  );
}

export function leadsOut(path: string): boolean {
  return /^\/|^\w:|(^|\/)\.\.(\/|$)/.test(path);
}

export function unzipFiles(zip: Uint8Array): Files {
  try {
    const entries = listZip(zip, MAX_ENTRIES);
    const bytes = entries.reduce((sum, { size }) => sum + size, 0);
    if (Math.max(zip.length, bytes) > MAX_ARCHIVE_BYTES) throw new ZipTooLarge();
    const outside = entries.find(({ path }) => leadsOut(path));
    if (outside) throw new InputError(`The zip has a path that leads out of it: ${outside.path}`);
    const files = entries.filter(({ path }) => !path.endsWith('/') && !isLitter(path));
    return Object.fromEntries(files.map(({ path, read }) => [path, toFileText(path, read())]));
  } catch (error) {
    if (!(error instanceof ZipTooLarge)) throw error;
    throw new InputError('A zip can hold at most 50 MB and 10,000 files.');
  }
}

/** People zip a folder as often as its contents. `marker` matches a path from the wanted root. */
export function unwrapFolder(files: Files, marker: RegExp): Files | null {
  const paths = Object.keys(files);
  if (paths.some((path) => marker.test(path))) return files;
  const top = paths[0]?.split('/')[0];
  if (!paths.length || !paths.every((path) => path.startsWith(`${top}/`))) return null;
  const inner = paths.map((path) => [path.slice(top!.length + 1), files[path]!]);
  return unwrapFolder(Object.fromEntries(inner), marker);
}
