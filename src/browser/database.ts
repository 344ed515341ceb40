import { openDB, unwrap, type DBSchema, type IDBPDatabase } from 'idb';
import { askToKeepStorage } from './persistence';

/** Every write starts as a transaction, so no store can leave the request out. */
function askToKeepOnWrite(database: IDBDatabase): void {
  const begin = database.transaction.bind(database);
  database.transaction = (stores, mode, options) => {
    if (mode === 'readwrite') askToKeepStorage();
    return begin(stores, mode, options);
  };
}

/**
 * Gives a function that opens a database when it is first needed, and again after any failure.
 * A name that depends on the learner is a function, since that is not known when a module loads.
 * `holdsWork` is false where nothing in it was made by the user.
 */
export function lazyDatabase<Schema extends DBSchema>(
  name: string | (() => string),
  version: number,
  create: (database: IDBPDatabase<Schema>) => void,
  { holdsWork = true } = {},
): () => Promise<IDBPDatabase<Schema>> {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = (): void => (opening = undefined);
  return async () => {
    opening ??= openDB<Schema>(typeof name === 'string' ? name : name(), version, {
      upgrade: create,
      // Lets a newer release, open in another tab, upgrade the database.
      blocking(_current, _blocked, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).then((database) => {
      if (holdsWork) askToKeepOnWrite(unwrap(database as IDBPDatabase));
      return database;
    });
    opening.catch(forget);
    return opening;
  };
}

/** Empty where storage is blocked, or the browser is too old to list it. */
export async function databaseNames(): Promise<string[]> {
  try {
    return (await indexedDB.databases()).flatMap(({ name }) => name ?? []);
  } catch {
    return [];
  }
}

interface ProbeSchema extends DBSchema {
  probe: { key: string; value: Uint8Array };
}

/** About the size of a long program. */
const PROBE_BYTES = 8000;

const openProbe = lazyDatabase<ProbeSchema>(
  'dorys-maze-probe',
  1,
  (database) => database.createObjectStore('probe'),
  { holdsWork: false },
);

/** Only a write tells whether storage is full or blocked: a browser's estimate may be made up. */
export async function canStore(): Promise<boolean> {
  try {
    const database = await openProbe();
    await database.put('probe', crypto.getRandomValues(new Uint8Array(PROBE_BYTES)), 'probe');
    await database.delete('probe', 'probe');
    return true;
  } catch {
    return false;
  }
}
