import { MAX_ARCHIVE_BYTES } from '../../course/archive';
import { ZipTooLarge } from '../../course/zip-entries';
import { InputError } from '../../maze/input-error';
import { decodeText } from '../../maze/text-file';
import { LIMITS } from '../../program/limits';
import type { Unusable } from '../submission';
import { entriesInZip, type Entry } from './entries';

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

const listings = new WeakMap<Entry['read'], Promise<Entry[]>>();

/** A zip is opened once, however many lessons are looked for in it. Rejects with UnusableWork. */
export function listingOf(zip: Entry): Promise<Entry[]> {
  if (!listings.has(zip.read)) listings.set(zip.read, zip.read().then(entriesInZip));
  return about(zip, () => listings.get(zip.read)!);
}

/** Reads one student's files, up to a number of bytes in all. */
export class Allowance {
  spent = 0;
  private zipBytes = 0;

  constructor(private readonly limit: number) {}

  async text(file: Entry): Promise<string> {
    this.spend(file);
    const bytes = await about(file, file.read);
    return about(file, async () => decodeText(bytes));
  }

  async code(file: Entry): Promise<string> {
    if (file.size > LIMITS.programBytes) throw tooLarge(file.path);
    return this.text(file);
  }

  async innerZip(file: Entry): Promise<Entry[]> {
    this.spend(file);
    return listingOf(file);
  }

  private spend(file: Entry): void {
    if (this.spent + file.size > this.limit) {
      throw new UnusableWork(
        'too-large',
        `With ${file.path}, there is more than ${this.limit / 1e6} MB to read. Hand in only the answer's own files.`,
      );
    }
    this.spent += file.size;
  }

  /** The zip that a student hands in may be large, since most of it is never unpacked. */
  async outerZip(file: Entry): Promise<Entry[]> {
    if ((this.zipBytes += file.size) > MAX_ARCHIVE_BYTES) {
      throw new UnusableWork('too-large', `${file.path} is over the limit of 50 MB for a zip.`);
    }
    return listingOf(file);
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
