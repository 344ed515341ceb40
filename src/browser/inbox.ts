import type { DBSchema, IDBPDatabase } from 'idb';
import { digestOf } from '../course/lesson-changes';
import { lazyDatabase } from './database';
import { ownName } from './learner';

const INBOX_FORMAT = 1;

/** A link or a .dory file that was opened in this browser. */
export interface Received {
  /** From its contents, so nothing that is opened can replace anything else. */
  key: string;
  title: string;
  /** Where it opens, after its own address. */
  path: string;
  packed: string;
  openedAt: number;
}

interface Schema extends DBSchema {
  received: { key: string; value: Received };
}

const inboxOf = (learner?: string): (() => Promise<IDBPDatabase<Schema>>) =>
  lazyDatabase<Schema>(
    () => ownName('dorys-maze-inbox', learner),
    INBOX_FORMAT,
    (database) => database.createObjectStore('received', { keyPath: 'key' }),
    { holdsWork: false },
  );
const open = inboxOf();

/** What could not be stored, or was not meant to be, still opens for as long as the page lives. */
const inMemory = new Map<string, string>();
/** What could not be stored stays on the list for as long, too. */
const unstored = new Map<string, Received>();

/** The sender still has the original, so storage that fails is passed over in silence. */
async function attempt<T>(
  use: (database: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T | undefined> {
  return open()
    .then(use)
    .catch(() => undefined);
}

/** Makes a packed parcel openable in this page, and gives its key. */
export function hold(packed: string): string {
  const key = digestOf(packed);
  inMemory.set(key, packed);
  return key;
}

export async function keep(
  packed: string,
  title: string,
  path: string,
  openedAt = Date.now(),
): Promise<string> {
  const key = hold(packed);
  const received = { key, title, path, packed, openedAt };
  if (!(await attempt((database) => database.put('received', received))))
    unstored.set(key, received);
  return key;
}

/** Puts it on another learner's list. Rejects if the browser will not store. */
export async function keepFor(
  learner: string,
  packed: string,
  title: string,
  path: string,
): Promise<void> {
  const database = await inboxOf(learner)();
  await database.put('received', {
    key: digestOf(packed),
    title,
    path,
    packed,
    openedAt: Date.now(),
  });
}

export async function packedOf(key: string): Promise<string | undefined> {
  return inMemory.get(key) ?? (await attempt((database) => database.get('received', key)))?.packed;
}

/** Newest first. */
export async function allReceived(): Promise<Received[]> {
  const stored = (await attempt((database) => database.getAll('received'))) ?? [];
  const all = [...stored.filter(({ key }) => !unstored.has(key)), ...unstored.values()];
  return all.sort((a, b) => b.openedAt - a.openedAt);
}

export async function discard(key: string): Promise<void> {
  unstored.delete(key);
  await attempt((database) => database.delete('received', key));
}
