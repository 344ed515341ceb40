import { MAX_ARCHIVE_BYTES } from '../../course/archive';
import { ZipTooLarge } from '../../course/zip-reader';
import { InputError } from '../../maze/input-error';
import type { Unusable } from '../submission';
import type { Entry } from './entries';

/** Ends the reading of one student's work, and nobody else's. */
export class UnusableWork extends Error {
  constructor(
    readonly status: Unusable['status'],
    message: string,
  ) {
    super(message);
  }
}

/** About the most that comes out of a zip before a false size is noticed. */
const OVERRUN_BYTES = 1_000_000;

/** Reads one student's files, up to a number of bytes in all. */
export class Allowance {
  spent = 0;
  private zipBytes = 0;

  constructor(private readonly limit: number) {}

  text(file: Entry): string {
    const text = new TextDecoder().decode(this.bytes(file));
    if (!text.includes('\0')) return text;
    throw new UnusableWork(
      'wrong-file',
      `${file.path} is not plain UTF-8 text. Save it again as UTF-8.`,
    );
  }

  bytes(file: Entry): Uint8Array {
    if (this.spent + file.size > this.limit) {
      throw new UnusableWork(
        'too-large',
        `With ${file.path}, there is more than ${this.limit / 1e6} MB to read. Hand in only the answer's own files.`,
      );
    }
    this.spent += file.size;
    return this.about(file, () => file.read());
  }

  /** The zip that a student hands in may be large, since most of it is never unpacked. */
  outerZip(file: Entry): Uint8Array {
    if ((this.zipBytes += file.size) > MAX_ARCHIVE_BYTES) {
      throw new UnusableWork('too-large', `${file.path} is over the limit of 50 MB for a zip.`);
    }
    return this.about(file, () => file.read());
  }

  /** Blames this file for any InputError. */
  about<T>(file: Entry, read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isLarge = error instanceof ZipTooLarge;
      if (isLarge) this.spent += OVERRUN_BYTES;
      throw new UnusableWork(
        isLarge ? 'too-large' : 'wrong-file',
        `${file.path} cannot be read. ${error.message}`,
      );
    }
  }
}

/** The value, or why there is none. */
export function attempt<T>(read: () => T): T | UnusableWork {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnusableWork) return error;
    throw error;
  }
}
