import { accessSync, closeSync, constants, existsSync, openSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../maze/input-error';
import { writing } from '../disk-errors';
import { bytesAt, hashAt, hashOf, isWithin, obstacleTo, realPath, statsOf } from './on-disk';
import { readRecord, RECORD, recordBytes, type Written } from './record';
import { transact, type Changes } from './transaction';

interface Job {
  command: string;
  /** The files and folders that the command reads. */
  inputs: (string | undefined)[];
  /** The output is the user's from the start: it is not recorded, so nothing ever replaces it. */
  isGift?: boolean;
}

export interface FolderJob extends Job {
  /** What will be written, as far as that is known before the work. A folder ends in `/`. */
  expected: string[];
  /** The paths of output that has no record, as that of version 0.1 has not. */
  recognise?: (folder: string) => string[];
  /** Throws if the folder will not do. It is given the paths that this command wrote. */
  inspect?: (folder: string, ours: Set<string>) => void;
}

export interface FileJob extends Job {
  /** Whether a file that has no record is this command's output. */
  recognise?: (bytes: Buffer) => boolean;
  /** Nothing marks the format as ours, so a file in the way is judged once the output is known. */
  isUnmarked?: boolean;
}

/** One folder as a command finds it, and the rules for changing it. */
class Destination {
  private readonly written: Written;

  constructor(
    /** As the user named it, for messages. */
    private readonly name: string,
    private readonly folder: string,
    private readonly job: FolderJob,
  ) {
    this.written = readRecord(folder);
    for (const path of this.written.keys()) {
      if (obstacleTo(folder, path) || !statsOf(join(folder, path))) this.written.delete(path);
    }
    for (const path of job.recognise?.(folder) ?? []) {
      const sha256 = this.written.has(path) ? null : hashAt(folder, path);
      if (sha256) this.written.set(path, { command: job.command, sha256 });
    }
    job.inspect?.(folder, new Set(this.ours()));
  }

  ours(): string[] {
    return [...this.written].flatMap(([path, { command }]) =>
      command === this.job.command ? path : [],
    );
  }

  isAsWritten(path: string): boolean {
    return hashAt(this.folder, path) === this.written.get(path)?.sha256;
  }

  private refuse(path: string, reason: string): never {
    throw new InputError(
      `${join(this.name, path)} ${reason}. Nothing was changed. Move it away, or write somewhere else.`,
    );
  }

  /** Throws unless `path` can be reached without a link, and is no part of an input. */
  checkWay(path: string): void {
    const file = join(this.folder, path);
    const obstacle = obstacleTo(this.folder, path) ?? path;
    const input = this.job.inputs.find((each) => each !== undefined && isWithin(file, each));
    if (input) {
      const harm = realPath(file) === realPath(input) ? 'overwrite' : 'change';
      throw new InputError(
        `Writing ${join(this.name, path)} would ${harm} ${input}, which this command reads. Write somewhere else.`,
      );
    }
    if (statsOf(join(this.folder, obstacle))?.isSymbolicLink())
      this.refuse(obstacle, 'is a link, and dory does not write through one');
    if (obstacle !== path) this.refuse(obstacle, 'is a file, where a folder is needed');
    const parent = path.endsWith('/') ? file : dirname(file);
    if (existsSync(parent)) accessSync(parent, constants.W_OK);
  }

  /** Throws unless `path` is free, or holds just what was written to it. */
  checkFree(path: string): void {
    const file = join(this.folder, path);
    if (!statsOf(file)) return;
    if (statsOf(file)?.isDirectory()) this.refuse(path, 'is a folder');
    if (!this.written.has(path))
      this.refuse(path, 'is in use, by a file that dory does not know as its own');
    if (!this.isAsWritten(path)) this.refuse(path, 'has been changed since dory wrote it');
    // This fails for a file that is read-only, or that Excel has open.
    writing(join(this.name, path), () => closeSync(openSync(file, 'r+')));
  }

  changesFor(files: Map<string, Uint8Array>, outdated: string[]): Changes {
    const { command, isGift } = this.job;
    const changes: Changes = new Map();
    for (const path of [...files.keys(), ...outdated]) {
      const bytes = files.get(path) ?? null;
      this.checkWay(path);
      if (!bytes || !bytesAt(this.folder, path)?.equals(bytes)) {
        this.checkFree(path);
        changes.set(path, bytes);
      }
      if (bytes) this.written.set(path, { command, sha256: hashOf(bytes) });
      else this.written.delete(path);
    }
    return isGift ? changes : changes.set(RECORD, recordBytes(this.written));
  }
}

/** A link in the folder's own name is followed: the user chose it, and /tmp is one on a Mac. */
function change(name: string, job: FolderJob, decide: (to: Destination) => Changes): void {
  const folder = realPath(name);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new InputError(`${name} is a file, where a folder is needed. Write somewhere else.`);
  transact(folder, () => decide(new Destination(name, folder, job)));
}

/**
 * Throws now if the folder cannot be written, so call it before the long work. The function that it
 * returns replaces the command's earlier output, and gives a note for each file that had to stay.
 */
export function folderWriter(
  name: string,
  job: FolderJob,
): (files: Map<string, Uint8Array>) => string[] {
  const run = (decide: (to: Destination) => Changes): void =>
    writing(name, () => change(name, job, decide));
  run((to) => {
    for (const path of job.expected) {
      to.checkWay(path);
      const files = path.endsWith('/') ? to.ours().filter((each) => each.startsWith(path)) : [path];
      for (const file of files) to.checkFree(file);
    }
    return new Map();
  });
  return (files) => {
    let edited: string[] = [];
    run((to) => {
      const earlier = to.ours().filter((path) => !files.has(path));
      edited = earlier.filter((path) => !to.isAsWritten(path));
      return to.changesFor(
        files,
        earlier.filter((path) => !edited.includes(path)),
      );
    });
    return edited.map(
      (path) => `${join(name, path)} is from an earlier run. It stays, since you have changed it.`,
    );
  };
}

/** The same for a single file. Other output in its folder stays. */
export function fileWriter(file: string, job: FileJob): (contents: string | Uint8Array) => void {
  const path = basename(file);
  const recognise = (folder: string): string[] => {
    const bytes = bytesAt(folder, path);
    return bytes && job.recognise?.(bytes) ? [path] : [];
  };
  const run = (decide: (to: Destination) => Changes): void =>
    writing(file, () => change(dirname(file), { ...job, expected: [path], recognise }, decide));
  run((to) => {
    to.checkWay(path);
    if (!job.isUnmarked) to.checkFree(path);
    return new Map();
  });
  return (contents) => run((to) => to.changesFor(new Map([[path, Buffer.from(contents)]]), []));
}
