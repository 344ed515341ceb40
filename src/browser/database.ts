import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** Gives a function that opens a database when it is first needed, and again after any failure. */
export function lazyDatabase<Schema extends DBSchema>(
  name: string,
  version: number,
  create: (database: IDBPDatabase<Schema>) => void,
): () => Promise<IDBPDatabase<Schema>> {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = (): void => (opening = undefined);
  return async () => {
    opening ??= openDB<Schema>(name, version, {
      upgrade: create,
      // Lets a newer release, open in another tab, upgrade the database.
      blocking(_current, _blocked, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    opening.catch(forget);
    return opening;
  };
}
