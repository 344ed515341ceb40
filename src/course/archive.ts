import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { InputError } from '../maze/input-error';
import type { Files } from './lesson-source';

export const MAX_ARCHIVE_BYTES = 50_000_000;
const MAX_ENTRIES = 10_000;
/** Deflate grows at most about a thousandfold, so a limit is noticed within 16 MB. */
const CHUNK_BYTES = 16_384;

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

/** Hands bytes to a decompressor a little at a time, so that it can be stopped at a limit. */
export function feed(
  bytes: Uint8Array,
  stream: { push(chunk: Uint8Array, last: boolean): void },
): void {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    stream.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  }
}

export function joinChunks(chunks: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  chunks.reduce((at, chunk) => (joined.set(chunk, at), at + chunk.length), 0);
  return joined;
}

/** The sizes that a zip states are not trusted: the bytes are counted as they come out. */
export function unzipFiles(zip: Uint8Array): Files {
  const tooLarge = new InputError('A zip can hold at most 50 MB and 10,000 files.');
  const damaged = new InputError('This is not a zip, or it is damaged.');
  if (zip.length > MAX_ARCHIVE_BYTES) throw tooLarge;
  const files = new Map<string, Uint8Array>();
  let [bytes, entries] = [0, 0];
  let fault: InputError | null = null;

  const unzip = new Unzip((file) => {
    const path = file.name.replaceAll('\\', '/').normalize();
    if (++entries > MAX_ENTRIES || (file.originalSize ?? 0) > MAX_ARCHIVE_BYTES)
      throw (fault = tooLarge);
    if (/^\/|^\w:|(^|\/)\.\.(\/|$)/.test(path))
      throw (fault = new InputError(`The zip has a path that leads out of it: ${path}`));
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, last) => {
      if (error) throw fault ?? damaged;
      if ((bytes += chunk.length) > MAX_ARCHIVE_BYTES) throw (fault = tooLarge);
      chunks.push(chunk);
      if (last && !path.endsWith('/') && !isLitter(path)) files.set(path, joinChunks(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    feed(zip, unzip);
  } catch {
    throw fault ?? damaged;
  }
  // A zip ends with its directory. Without that, it was cut short and files may be missing.
  if (!strFromU8(zip.subarray(-66_000), true).includes('PK\x05\x06')) throw damaged;
  return Object.fromEntries([...files].map(([path, data]) => [path, toFileText(path, data)]));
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
