// A teacher's classes. They hold students' names and work, so only the Grade page imports this.
import type { DBSchema, IDBPTransaction } from 'idb';
import type { Learner } from '../course/work-history';
import type { ClassTable, SavedTable, Student } from '../grading/table';
import { lazyDatabase } from './database';

const NAME = 'dorys-maze-classes';
const VERSION = 1;

/** What can be known of a class without reading anyone's work. */
export interface Listing {
  /** Not the table's id, since one table may be kept twice. */
  id: string;
  tableId: string;
  /** Who made it, by the name that they had then. */
  owner: Learner;
  title: string;
  students: number;
  lessons: number;
  changedAt: number;
  /** Counts the writes. It is 0 until the first. */
  revision: number;
}

export interface Stored {
  listing: Listing;
  contents: SavedTable;
}

interface Schema extends DBSchema {
  listings: { key: string; value: Listing };
  /** With the keys of its students in their place. */
  tables: { key: string; value: Omit<ClassTable, 'students'> & { students: string[] } };
  /** One record each, so that a mark does not write the whole class again. */
  students: { key: [id: string, student: string]; value: Student };
  courses: { key: string; value: SavedTable['course'] };
}

const STORES = ['listings', 'tables', 'students', 'courses'] as const;

const open = lazyDatabase<Schema>(NAME, VERSION, (database) => {
  for (const store of STORES) database.createObjectStore(store);
});

const channel = new BroadcastChannel(NAME);

/** An array sorts after every string. */
const studentsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

async function begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Mode>> {
  return (await open()).transaction(STORES, mode);
}

async function read(from: Transaction<IDBTransactionMode>, id: string): Promise<SavedTable> {
  const [table, course, all] = await Promise.all([
    from.objectStore('tables').get(id),
    from.objectStore('courses').get(id),
    from.objectStore('students').getAll(studentsOf(id)),
  ]);
  const byKey = new Map(all.map((student) => [student.key, student]));
  const students = table!.students.map((key) => byKey.get(key)!);
  return { table: { ...table!, students }, course: course! };
}

function writesOf(
  to: Transaction<'readwrite'>,
  { listing, contents: { table, course } }: Stored,
  before?: SavedTable,
): Promise<unknown>[] {
  const { id } = listing;
  const students = to.objectStore('students');
  const [old, keys] = [new Set(before?.table.students), table.students.map(({ key }) => key)];
  const staying = new Set(keys);
  return [
    to.objectStore('listings').put(listing, id),
    to.objectStore('tables').put({ ...table, students: keys }, id),
    ...(course === before?.course ? [] : [to.objectStore('courses').put(course, id)]),
    ...table.students.filter((it) => !old.has(it)).map((it) => students.put(it, [id, it.key])),
    ...[...old].filter(({ key }) => !staying.has(key)).map(({ key }) => students.delete([id, key])),
  ];
}

export function listingOf(
  table: ClassTable,
  about: Pick<Listing, 'id' | 'owner' | 'revision'>,
): Listing {
  const { id: tableId, title, students, columns } = table;
  const size = { students: students.length, lessons: columns.length };
  return { ...about, ...size, tableId, title, changedAt: Date.now() };
}

export const classStore = {
  /** Everyone's, with the one that was changed last first. */
  async list(): Promise<Listing[]> {
    return (await (await open()).getAll('listings')).sort((a, b) => b.changedAt - a.changedAt);
  },

  async load(id: string): Promise<Stored | null> {
    const from = await begin('readonly');
    const listing = await from.objectStore('listings').get(id);
    return listing ? { listing, contents: await read(from, id) } : null;
  },

  /**
   * Reads, changes and writes in one transaction, so that no other tab's write is lost. `change` gets
   * `known.contents` itself unless another tab has written since. Null if the class was removed.
   */
  async update(known: Stored, change: (now: SavedTable) => SavedTable): Promise<Stored | null> {
    const { id, revision } = known.listing;
    const to = await begin('readwrite');
    // Each request reports the same failure.
    to.done.catch(() => {});
    const kept = await to.objectStore('listings').get(id);
    if (!kept && revision > 0) return null;
    const before = kept && (kept.revision === revision ? known.contents : await read(to, id));
    const contents = change(before ?? known.contents);
    if (kept && contents === before) return { listing: kept, contents };
    const { owner, revision: last } = kept ?? known.listing;
    const listing = listingOf(contents.table, { id, owner, revision: last + 1 });
    await Promise.all([...writesOf(to, { listing, contents }, before), to.done]);
    channel.postMessage(id);
    return { listing, contents };
  },

  async handOver(id: string, owner: Learner): Promise<void> {
    const { store, done } = (await open()).transaction('listings', 'readwrite');
    const listing = await store.get(id);
    await Promise.all([listing && store.put({ ...listing, owner }, id), done]);
  },

  async remove(id: string): Promise<void> {
    const from = await begin('readwrite');
    const keyIn = (store: string): IDBKeyRange | string =>
      store === 'students' ? studentsOf(id) : id;
    await Promise.all([...STORES.map((it) => from.objectStore(it).delete(keyIn(it))), from.done]);
    channel.postMessage(id);
  },

  /** Returns a function that ends the watching. */
  watchOtherTabs(changed: () => void): () => void {
    channel.addEventListener('message', changed);
    return () => channel.removeEventListener('message', changed);
  },
};
