// Keeping a file up to date with a learner's work, where another computer may write it too.
import { InputError } from '../maze/input-error';
import { MAX_ARCHIVE_BYTES } from './archive';
import { unzipFiles } from './read-archive';
import { readWork, zipWork, type OpenedWork } from './work-archive';

/** The part of FileSystemFileHandle that is used here. */
export interface WorkFile {
  getFile(): Promise<Blob>;
  /** What is written takes the file's place at `close`, all at once. */
  createWritable(): Promise<{
    write(data: Blob): Promise<void>;
    close(): Promise<void>;
    abort(): Promise<void>;
  }>;
}

/** Of the last write from this browser. */
export interface Written {
  /** Digests of the file's bytes, and of the work in it. */
  file: string;
  work: string;
  workspaces: string[];
}

export interface Keeper {
  /** The learner's ids, of which a file must have one. */
  ids: string[];
  gather(): Promise<OpenedWork>;
  /** Must reject unless the work is then part of what `gather` gives. */
  merge(work: OpenedWork): Promise<void>;
}

type Refusal = 'unreadable' | 'someone-else' | 'other-course';
export type Synced = { kind: 'saved'; written: Written } | { kind: 'changing' } | { kind: Refusal };

async function digest(blob: Blob): Promise<string> {
  return new Uint32Array(await crypto.subtle.digest('SHA-256', await blob.arrayBuffer())).join('-');
}

function workspacesOf(work: OpenedWork): string[] {
  return [{ ...work, course: '' }, ...work.received].flatMap(({ course, workspaces }) =>
    Object.keys(workspaces).map((key) => `${course}/${key}`),
  );
}

/** Null if it is not a hand-in that this version can read. */
export async function workInFile(blob: Blob): Promise<OpenedWork | null> {
  if (blob.size > MAX_ARCHIVE_BYTES) return null;
  try {
    return readWork(await unzipFiles(new Uint8Array(await blob.arrayBuffer())));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Merges what others wrote, and then writes. Rejects if the file cannot be read or written. */
export async function syncFile(
  file: WorkFile,
  last: Written | undefined,
  keeper: Keeper,
): Promise<Synced> {
  const found = await file.getFile();
  if (found.size > MAX_ARCHIVE_BYTES) return { kind: 'unreadable' };
  const before = await digest(found);
  let work = await keeper.gather();
  const here = workspacesOf(work);
  // A browser whose storage has failed has less than it wrote, and must not write that over it.
  const isAsWritten = before === last?.file && last.workspaces.every((key) => here.includes(key));
  if (found.size > 0 && !isAsWritten) {
    const theirs = await workInFile(found);
    if (!theirs) return { kind: 'unreadable' };
    if (!theirs.learner || !keeper.ids.includes(theirs.learner.id)) return { kind: 'someone-else' };
    if (theirs.course !== work.course) return { kind: 'other-course' };
    await keeper.merge(theirs);
    work = await keeper.gather();
  }
  const contents = await digest(new Blob([JSON.stringify({ ...work, savedAt: 0 })]));
  if (isAsWritten && contents === last.work) return { kind: 'saved', written: last };

  const zip = new Blob([zipWork(work) as Uint8Array<ArrayBuffer>]);
  const stream = await file.createWritable();
  try {
    await stream.write(zip);
    if ((await digest(await file.getFile())) !== before) {
      await stream.abort();
      return { kind: 'changing' };
    }
    await stream.close();
  } catch (error) {
    await stream.abort().catch(() => {});
    throw error;
  }
  const written = { file: await digest(zip), work: contents, workspaces: workspacesOf(work) };
  return { kind: 'saved', written };
}
