import type { DBSchema } from 'idb';
import { checkTown } from '../maze/streets/town-file';
import type { Town } from '../maze/town';
import { lazyDatabase } from './database';
import { ownName } from './learner';

/** The version of the database. Each town in it has a format of its own. */
const STORE_FORMAT = 1;

export interface SavedTown {
  town: Town;
  savedAt: number;
}

interface Schema extends DBSchema {
  towns: { key: string; value: SavedTown };
}

const open = lazyDatabase<Schema>(
  () => ownName('dorys-maze-towns'),
  STORE_FORMAT,
  (database) => database.createObjectStore('towns'),
);

/** Like the others here, it rejects if the browser will not store. */
export async function saveTown(saved: SavedTown): Promise<void> {
  await (await open()).put('towns', saved, saved.town.id);
}

/** A town that this version cannot read is passed over, and left as it is. */
export async function savedTowns(): Promise<SavedTown[]> {
  const all = await (await open()).getAll('towns');
  return all.flatMap(({ town, savedAt }) => {
    try {
      return { town: checkTown(town), savedAt };
    } catch {
      return [];
    }
  });
}

export async function deleteTown({ id }: Town): Promise<void> {
  await (await open()).delete('towns', id);
}
