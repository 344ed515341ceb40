// What a learner has in this browser.
import { openDB } from 'idb';
import { databaseNames } from '../../browser/database';
import { belongsTo } from '../../browser/erase-learner';
import { allLearners, currentLearner, type LocalLearner } from '../../browser/learner';
import { storeOf } from '../../browser/work-store';
import type { Learner } from '../../course/work-history';
import { siteCourse } from '../site-course';

/** When they last saved something in the site's course. */
export async function lastWorkOf(learner: string): Promise<number | undefined> {
  return (await storeOf((await siteCourse).owner, learner).newestOfEach())[0]?.savedAt;
}

/** The titles of their class tables. It reads only the list, so no student's work enters the page. */
export async function classTablesOf({ id, name }: LocalLearner): Promise<string[]> {
  const database = await openDB('dorys-maze-classes', undefined, {
    // Only the Grade page may create it.
    upgrade(_database, _from, _to, creation) {
      creation.done.catch(() => {});
      creation.abort();
    },
  }).catch(() => undefined);
  const listings: { owner: Learner; title: string }[] =
    (await database?.getAll('listings').finally(() => database.close())) ?? [];
  return listings
    .filter(({ owner }) => owner.id === id && owner.name === name)
    .map(({ title }) => title);
}

async function holdsRecords(name: string): Promise<boolean> {
  const database = await openDB(name);
  const counts = [...database.objectStoreNames].map((store) => database.count(store));
  return (await Promise.all(counts).finally(() => database.close())).some((count) => count > 0);
}

/** They have no name, and have made nothing at any site of this host. A link that they opened is nothing. */
export async function isBlank(learner = currentLearner()): Promise<boolean> {
  if (learner.name || (await lastWorkOf(learner.id)) !== undefined) return false;
  const names = (await databaseNames()).filter(
    (name) => belongsTo(name, learner) && !name.endsWith('dorys-maze-inbox'),
  );
  if ((await Promise.all(names.map(holdsRecords))).includes(true)) return false;
  return (await classTablesOf(learner).catch(() => [])).length === 0;
}

/** One whom nobody has used, so that each start without a name need not add to the list. */
export async function blankLearner(): Promise<LocalLearner | undefined> {
  for (const learner of allLearners()) if (await isBlank(learner)) return learner;
}
