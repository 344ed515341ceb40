import { Inflate, strFromU8, strToU8, ZipPassThrough, zipSync } from 'fflate';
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
  chunkBytes = CHUNK_BYTES,
): void {
  for (let at = 0; at < bytes.length; at += chunkBytes) {
    stream.push(bytes.subarray(at, at + chunkBytes), at + chunkBytes >= bytes.length);
  }
}

export function joinChunks(chunks: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  chunks.reduce((at, chunk) => (joined.set(chunk, at), at + chunk.length), 0);
  return joined;
}

export function leadsOut(path: string): boolean {
  return /^\/|^\w:|(^|\/)\.\.(\/|$)/.test(path);
}

export interface ZipEntry {
  /** With `/` between its parts, and at the end of a folder. It may lead out of the zip. */
  path: string;
  size: number;
  modified: number;
  isLink: boolean;
  /** Never gives more than `size` bytes, whatever the zip holds. */
  read(): Uint8Array;
}

/** A zip holds more than is allowed, or more than it says. */
export class ZipTooLarge extends InputError {}

const DAMAGED = 'This is not a zip, or it is damaged.';
const SIGNATURE = { end: 0x06054b50, end64: 0x07064b50, record: 0x02014b50 };
const METHOD = { stored: 0, deflated: 8 };
/** In a 32-bit field, this says that the number is in the zip64 extra field. */
const SEE_ZIP64 = 0xffffffff;

function inflateUpTo(packed: Uint8Array, size: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  const inflate = new Inflate((chunk) => {
    if ((bytes += chunk.length) > size)
      throw new ZipTooLarge('It unpacks to more than its zip says.');
    chunks.push(chunk);
  });
  feed(packed, inflate, Math.max(1024, Math.ceil(size / 1024)));
  return joinChunks(chunks);
}

function checksumOf(bytes: Uint8Array): number {
  const file = new ZipPassThrough('');
  file.ondata = () => {};
  file.push(bytes, true);
  return file.crc;
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}

/** Only for telling which of two files is newer: a zip does not give its time zone. */
function fromDosTime(stamp: number): number {
  const bits = (from: number, count: number): number => (stamp >>> from) % 2 ** count;
  return Date.UTC(
    1980 + bits(25, 7),
    bits(21, 4) - 1,
    bits(16, 5),
    bits(11, 5),
    bits(5, 6),
    bits(0, 5) * 2,
  );
}

/**
 * Lists a zip from its directory, and unpacks nothing until asked. fflate's own readers cannot: one
 * walks the whole directory for each file, and the other takes a zip inside for the outer one's files.
 * The offsets are those of the ZIP specification (APPNOTE 4.3.7 to 4.3.16).
 */
export function listZip(zip: Uint8Array, maxEntries: number): ZipEntry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));
  const decoder = new TextDecoder();
  let packedBytes = 0;

  function sizesAndPlace(record: number): [size: number, packed: number, header: number] {
    const fields = [u32(record + 24), u32(record + 20), u32(record + 42)];
    let extra = record + 46 + u16(record + 28);
    while (fields.includes(SEE_ZIP64) && u16(extra) !== 1) extra += 4 + u16(extra + 2);
    let slot = 0;
    const numbers = fields.map((field) =>
      field === SEE_ZIP64 ? u64(extra + 4 + 8 * slot++) : field,
    );
    return numbers as [number, number, number];
  }

  function entryAt(record: number): ZipEntry {
    const [size, packedSize, header] = sizesAndPlace(record);
    // Files that share their bytes could make a small zip take hours.
    if (u32(record) !== SIGNATURE.record || (packedBytes += packedSize) > zip.length)
      throw new InputError(DAMAGED);
    const unpack = (): Uint8Array => {
      const method = u16(record + 10);
      if (u16(record + 8) & 1) throw new InputError('The zip is locked with a password.');
      if (!Object.values(METHOD).includes(method))
        throw new InputError('The zip is packed in an unusual way. Zip the files again.');
      const start = header + 30 + u16(header + 26) + u16(header + 28);
      const packed = zip.subarray(start, start + packedSize);
      const bytes = method === METHOD.stored ? packed : inflateUpTo(packed, size);
      if (bytes.length !== size || checksumOf(bytes) >>> 0 !== u32(record + 16))
        throw new InputError(DAMAGED);
      return bytes;
    };
    // macOS and Linux write UTF-8 names without the flag that says so.
    const name = decoder.decode(zip.subarray(record + 46, record + 46 + u16(record + 28)));
    return {
      path: name.replaceAll('\\', '/').normalize(),
      size,
      modified: fromDosTime(u32(record + 12)),
      isLink: u32(record + 38) >>> 28 === 0o12,
      read: () => orDamaged(unpack),
    };
  }

  return orDamaged(() => {
    let end = zip.length - 22;
    while (u32(end) !== SIGNATURE.end)
      if (zip.length - --end > 66_000) throw new InputError(DAMAGED);
    const end64 = end >= 20 && u32(end - 20) === SIGNATURE.end64 ? u64(end - 12) : null;
    const count = end64 === null ? u16(end + 10) : u64(end64 + 32);
    if (count > maxEntries)
      throw new ZipTooLarge(`A zip can hold at most ${maxEntries.toLocaleString('en')} files.`);
    let record = end64 === null ? u32(end + 16) : u64(end64 + 48);
    return Array.from({ length: count }, () => {
      const entry = entryAt(record);
      record += 46 + u16(record + 28) + u16(record + 30) + u16(record + 32);
      return entry;
    });
  });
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
