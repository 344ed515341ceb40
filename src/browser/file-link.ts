// The file that a learner's work is saved to, where the browser has File System Access.
import type { DBSchema } from 'idb';
import type { Written } from '../course/work-file';
import { lazyDatabase } from './database';
import { ownName } from './learner';

const LINK_FORMAT = 1;

export interface FileHandle extends FileSystemFileHandle {
  queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}

export interface FileLink {
  handle: FileHandle;
  written?: Written;
}

interface Schema extends DBSchema {
  /** By the owner of the site's course. */
  links: { key: string; value: FileLink };
}

interface Pickers {
  showDirectoryPicker(options: object): Promise<FileSystemDirectoryHandle>;
  showOpenFilePicker(options: object): Promise<FileHandle[]>;
}
const pickers = window as unknown as Pickers;

const open = lazyDatabase<Schema>(
  () => ownName('dorys-maze-file'),
  LINK_FORMAT,
  (database) => database.createObjectStore('links'),
);

export async function linkOf(owner: string): Promise<FileLink | undefined> {
  return (await open()).get('links', owner);
}

export async function setLink(owner: string, link: FileLink | null): Promise<void> {
  const database = await open();
  await (link ? database.put('links', link, owner) : database.delete('links', owner));
}

/** The pickers are refused in a frame of another origin. */
export function canLinkFile(): boolean {
  try {
    return 'showDirectoryPicker' in window && top!.origin === origin;
  } catch {
    return false;
  }
}

/**
 * The picker for saving empties a file that exists before the page can look at it, and that may be
 * the only copy of a week's work. So a folder is picked, and a file of that name is left as it is.
 */
export async function pickFolderFor(fileName: string): Promise<FileHandle> {
  const folder = await pickers.showDirectoryPicker({ id: 'dory-work', mode: 'readwrite' });
  return (await folder.getFileHandle(fileName, { create: true })) as FileHandle;
}

export async function pickFile(): Promise<FileHandle> {
  const types = [{ description: 'Saved work', accept: { 'application/zip': ['.zip'] } }];
  return (await pickers.showOpenFilePicker({ id: 'dory-work', types }))[0]!;
}
