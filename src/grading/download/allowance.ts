import { MAX_ARCHIVE_BYTES } from '../../course/archive';
import { ZipTooLarge } from '../../course/zip-entries';
import { InputError } from '../../maze/input-error';
import { decodeText } from '../../maze/text-file';
import { LIMITS } from '../../program/limits';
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

/** All of it could be read, and none of it is an answer. */
export class NoAnswer extends UnusableWork {}

export function tooLarge(path: string): UnusableWork {
  return new UnusableWork(
    'too-large',
    `A program's files can be at most 200 kB together, and with ${path} these are larger.`,
  );
}

/** Reads one student's files, up to a number of bytes in all. */
export class Allowance {
  spent = 0;
  private zipBytes = 0;

  constructor(private readonly limit: number) {}

  async text(file: Entry): Promise<string> {
    const bytes = await this.bytes(file);
    return about(file, async () => decodeText(bytes));
  }

  async code(file: Entry): Promise<string> {
    if (file.size > LIMITS.programBytes) throw tooLarge(file.path);
    return this.text(file);
  }

  async bytes(file: Entry): Promise<Uint8Array> {
    if (this.spent + file.size > this.limit) {
      throw new UnusableWork(
        'too-large',
        `With ${file.path}, there is more than ${this.limit / 1e6} MB to read. Hand in only the answer's own files.`,
      );
    }
    this.spent += file.size;
    return about(file, file.read);
  }

  /** The zip that a student hands in may be large, since most of it is never unpacked. */
  async outerZip(file: Entry): Promise<Uint8Array> {
    if ((this.zipBytes += file.size) > MAX_ARCHIVE_BYTES) {
      throw new UnusableWork('too-large', `${file.path} is over the limit of 50 MB for a zip.`);
    }
    return about(file, file.read);
  }
}

/** Blames this file for any InputError. */
export function about<T>(file: Entry, read: () => Promise<T>): Promise<T> {
  return read().catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    throw new UnusableWork(
      error instanceof ZipTooLarge ? 'too-large' : 'wrong-file',
      `${file.path} cannot be read: ${error.message}`,
    );
  });
}

/** The value, or why there is none. */
export function orUnusable<T>(reading: Promise<T>): Promise<T | UnusableWork> {
  return reading.catch((error: unknown) => {
    if (error instanceof UnusableWork) return error;
    throw error;
  });
}
