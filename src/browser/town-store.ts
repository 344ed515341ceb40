import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { checkTown } from '../maze/streets/town-file';
import type { Town } from '../maze/town';

/** The version of the database. Each town in it has a format of its own. */
const STORE_FORMAT = 1;

interface Schema extends DBSchema {
  towns: { key: string; value: { town: Town; savedAt: number } };
}

async function withTowns<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('dorys-maze-towns', STORE_FORMAT, {
    upgrade: (fresh) => void fresh.createObjectStore('towns'),
  });
  return use(database).finally(() => database.close());
}

/** Like the others here, it rejects if the browser will not store. */
export async function saveTown(town: Town): Promise<void> {
  await withTowns((database) => database.put('towns', { town, savedAt: Date.now() }, town.id));
}

/** Newest first. A town that this version cannot read is passed over, and left as it is. */
export async function savedTowns(): Promise<Town[]> {
  const all = await withTowns((database) => database.getAll('towns'));
  return all
    .sort((a, b) => b.savedAt - a.savedAt)
    .flatMap(({ town }) => {
      try {
        return checkTown(town);
      } catch {
        return [];
      }
    });
}

export function deleteTown({ id }: Town): Promise<void> {
  return withTowns((database) => database.delete('towns', id));
}
