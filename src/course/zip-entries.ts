import {
  ERR_ENCRYPTED,
  ERR_UNSUPPORTED_COMPRESSION,
  ERR_UNSUPPORTED_ENCRYPTION,
  Uint8ArrayReader,
  ZipReader,
  type Entry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { InputError } from '../maze/input-error';

export interface ZipEntry {
  /** With `/` between its parts, and at the end of a folder. It may lead out of the zip. */
  path: string;
  size: number;
  modified: number;
  isLink: boolean;
  /** Never gives more than `size` bytes, whatever the zip holds. */
  read(): Promise<Uint8Array>;
}

/** A zip holds more than is allowed. */
export class ZipTooLarge extends InputError {}

const DAMAGED = 'This is not a zip, or it is damaged.';
const LOCKED = 'The zip is locked with a password.';
const CAUSES = new Map([
  [ERR_ENCRYPTED, LOCKED],
  [ERR_UNSUPPORTED_ENCRYPTION, LOCKED],
  [ERR_UNSUPPORTED_COMPRESSION, 'The zip is packed in an unusual way. Zip the files again.'],
]);

function explain(error: Error): never {
  throw error instanceof InputError ? error : new InputError(CAUSES.get(error.message) ?? DAMAGED);
}

async function unpack(entry: Entry): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  if (!entry.directory) await entry.getData(new WritableStream({ write }));
  return bytes;
}

async function list(zip: Uint8Array, maxEntries: number): Promise<ZipEntry[]> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    // Zips that are written as a stream may flag a file in two ways. The checksum still has to fit.
    checkLocalDirectory: false,
    // One student's odd path is skipped later, and must not refuse the class.
    filenameValidation: 'tolerant',
  });
  const entries: ZipEntry[] = [];
  let packedBytes = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (entries.length === maxEntries)
      throw new ZipTooLarge(`A zip can hold at most ${maxEntries.toLocaleString('en')} files.`);
    // Files that share their bytes could make a small zip take hours.
    if ((packedBytes += entry.compressedSize) > zip.length) throw new InputError(DAMAGED);
    entries.push({
      path: entry.filename.replaceAll('\\', '/').normalize(),
      size: entry.uncompressedSize,
      modified: entry.lastModDate.getTime(),
      isLink: entry.symlink,
      read: () => unpack(entry).catch(explain),
    });
  }
  return entries;
}

/** Unpacks nothing until it is asked to. Rejects with InputError. */
export function listZip(zip: Uint8Array, maxEntries: number): Promise<ZipEntry[]> {
  return list(zip, maxEntries).catch(explain);
}
