import type { DBSchema } from 'idb';
import { checkTown } from '../maze/streets/town-file';
import type { Town } from '../maze/town';
import { lazyDatabase } from './database';

/** The version of the database. Each town in it has a format of its own. */
const STORE_FORMAT = 1;

interface Schema extends DBSchema {
  towns: { key: string; value: { town: Town; savedAt: number } };
}

const open = lazyDatabase<Schema>('dorys-maze-towns', STORE_FORMAT, (database) =>
  database.createObjectStore('towns'),
);

/** Like the others here, it rejects if the browser will not store. */
export async function saveTown(town: Town): Promise<void> {
  await (await open()).put('towns', { town, savedAt: Date.now() }, town.id);
}

/** Newest first. A town that this version cannot read is passed over, and left as it is. */
export async function savedTowns(): Promise<Town[]> {
  const all = await (await open()).getAll('towns');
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

export async function deleteTown({ id }: Town): Promise<void> {
  await (await open()).delete('towns', id);
}
