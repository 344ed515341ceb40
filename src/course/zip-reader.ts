import { Inflate, ZipPassThrough } from 'fflate';
import { InputError } from '../maze/input-error';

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

/** Throws ZipTooLarge as soon as more than `limit` bytes have come out. */
export function inflateUpTo(packed: Uint8Array, limit: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((chunk) => {
    if ((size += chunk.length) > limit)
      throw new ZipTooLarge('It unpacks to more than its zip says.');
    chunks.push(chunk);
  });
  // Deflate grows at most about a thousandfold, so one step gives about `limit` bytes, or 1 MB.
  const step = Math.max(1024, Math.ceil(limit / 1024));
  for (let at = 0; at < packed.length; at += step) {
    inflate.push(packed.subarray(at, at + step), at + step >= packed.length);
  }
  const joined = new Uint8Array(size);
  chunks.reduce((at, chunk) => (joined.set(chunk, at), at + chunk.length), 0);
  return joined;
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
