import { deleteDB } from 'idb';
import { databaseNames } from './database';
import {
  FIRST_LEARNER,
  IN_AN_LMS,
  learnerRecords,
  ownName,
  sittings,
  type LocalLearner,
} from './learner';
import { WebStorage } from './web-storage';

/** A tab that the browser has put to sleep holds a deletion up until it wakes. */
const PATIENCE_MS = 4000;

/** The plain names of a learner's databases and keys. Preferences and class tables are not among them. */
const OF_A_LEARNER = /^dorys-maze(-(inbox|towns|file)$|-(scores|events)\/|\/(?!1\/preference\/))/;
const OF_THE_STUDIO = /^dorys-maze[\w-]*\/(1\/)?studio\/drafts(\/|$)/;

/** Whether a database, or a key of localStorage or sessionStorage, is this learner's. */
export function belongsTo(name: string, { id, lmsId }: LocalLearner): boolean {
  if (IN_AN_LMS.test(name)) {
    const owner = name.replace(/\/(in-flight|result|editing)\/.*/s, '');
    return lmsId !== undefined && owner.endsWith(`/${lmsId}`);
  }
  if (id !== FIRST_LEARNER) return name.startsWith(ownName('', id));
  return OF_A_LEARNER.test(name) && !OF_THE_STUDIO.test(name);
}

/** Returns whether all of it is gone. `owners` are for a browser that cannot list its databases. */
export async function erase(learner: LocalLearner, owners: string[] = []): Promise<boolean> {
  for (const area of ['localStorage', 'sessionStorage'] as const) {
    const all = new WebStorage(area, '');
    for (const key of all.keys()) if (belongsTo(key, learner)) all.delete(key);
  }
  if (sittings.get('sitting')?.learner === learner.id) sittings.delete('sitting');
  const known = [
    ...['-inbox', '-towns', '-file'],
    ...owners.flatMap((owner) => ['/', '-scores/', '-events/'].map((kind) => kind + owner)),
  ].map((name) => ownName(`dorys-maze${name}`, learner.id));
  const names = [...new Set([...known, ...(await databaseNames())])].filter((name) =>
    belongsTo(name, learner),
  );
  return Promise.race([
    Promise.all(names.map((name) => deleteDB(name))).then(
      () => true,
      () => false,
    ),
    new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false)),
  ]);
}

export async function finishRemovals(): Promise<void> {
  const all = learnerRecords.values();
  for (const learner of all.filter(({ isRemoved }) => isRemoved)) {
    // A student in an LMS who has come back meanwhile has new work under the same names.
    const isBack = all.some(({ lmsId, isRemoved }) => !isRemoved && lmsId === learner.lmsId);
    if (await erase(isBack ? { ...learner, lmsId: undefined } : learner))
      learnerRecords.delete(learner.id);
  }
}
