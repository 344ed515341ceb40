// Who this page stores work for. That never changes while the page lives: a switch reloads it.
import { WebStorage } from './web-storage';

/** Someone who works in this browser. */
export interface LocalLearner {
  /** Names what is stored for them here. It never changes, and never leaves this browser. */
  id: string;
  /** Empty until they give one. */
  name: string;
  /** The first is the id in their hand-ins. Any others are ids that they had before. */
  handInIds: [string, ...string[]];
  /** Set for a student whom an LMS names. */
  lmsId?: string;
  /** They have chosen a file to save to, at some site of this host. */
  hasFile?: boolean;
  /** Changes when work is moved away from them. A page with another one shows what is not theirs. */
  revision: string;
  /** Their work is being deleted. The record goes last, so an interrupted removal is finished. */
  isRemoved?: boolean;
}

/** Their work is stored under the plain names, which is where a browser with no learners has it. */
export const FIRST_LEARNER = 'first';
const LEARNERS_PREFIX = 'dorys-maze-learners/1/';
const OWN_PREFIX = 'dorys-maze-of/';
/** A course's work in an LMS, which has the student in its name already. */
export const IN_AN_LMS = /^dorys-maze[\w-]*\/(1\/)?lms\//;

export const learnerRecords = new WebStorage<LocalLearner>(
  'localStorage',
  `${LEARNERS_PREFIX}learner/`,
);

/** One stay at the computer. Times are in milliseconds since 1970. */
export interface Sitting {
  learner: string;
  since: number;
  activeAt: number;
}

/** Under `sitting`, the browser's latest. */
export const sittings = new WebStorage<Sitting>('localStorage', LEARNERS_PREFIX);
/** Under `learner`, whose this tab is. Under `confirmed`, who has said so. */
export const thisTab = new WebStorage<string>('sessionStorage', LEARNERS_PREFIX);

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function newLearner(name = '', id = randomId()): LocalLearner {
  return { id, name, handInIds: [randomId()], revision: randomId() };
}

/** Those who can be picked outside an LMS. */
export function allLearners(): LocalLearner[] {
  return learnerRecords
    .values()
    .filter(
      ({ id, lmsId, isRemoved }) => !isRemoved && (lmsId === undefined || id === FIRST_LEARNER),
    );
}

let current = newLearner('', FIRST_LEARNER);
let isStored = false;
let loadedRevision: string;

/** The key under which to keep anything that is one person's. Valid once the course has loaded. */
export function currentLearnerId(): string {
  return current.id;
}

export function currentLearner(): LocalLearner {
  return (isStored && learnerRecords.get(current.id)) || current;
}

/** Returns whether the browser stored it. The current learner's lasts for the visit either way. */
export function saveLearner(learner: LocalLearner): boolean {
  learnerRecords.set(learner.id, learner);
  const isSaved = JSON.stringify(learnerRecords.get(learner.id)) === JSON.stringify(learner);
  if (learner.id === current.id) [current, isStored] = [learner, isSaved];
  return isSaved;
}

/** Since this page loaded, its learner was removed, or some of their work was moved away. */
export function isPageOutdated(): boolean {
  const stored = learnerRecords.get(current.id);
  return isStored && (!stored || stored.isRemoved === true || stored.revision !== loadedRevision);
}

/** What a tab remembers is one learner's, apart from its place in the studio and news for the next page. */
export function giveTabTo(id: string): void {
  if ((thisTab.get('learner') ?? FIRST_LEARNER) !== id) {
    const all = new WebStorage('sessionStorage', '');
    for (const key of all.keys())
      if (/^dorys-maze(?!\/1\/studio\/|.*\/news$)/.test(key)) all.delete(key);
  }
  thisTab.set('learner', id);
}

function learnerInLms({ id: lmsId, name }: { id: string; name: string }): LocalLearner {
  const records = learnerRecords.values();
  const first = records.length > 0 ? learnerRecords.get(FIRST_LEARNER) : current;
  const isFree = first && !first.name && !first.isRemoved && first.lmsId === undefined;
  const known = records.find((each) => each.lmsId === lmsId && !each.isRemoved);
  const learner = known ?? (isFree ? first : newLearner());
  return { ...learner, lmsId, name: name || learner.name };
}

function lastLearner(): LocalLearner {
  const all = allLearners();
  const [ofTab, latest] = [thisTab.get('learner'), sittings.get('sitting')?.learner].map((wanted) =>
    all.find(({ id }) => id === wanted),
  );
  return ofTab ?? latest ?? all[0] ?? (learnerRecords.keys().length > 0 ? newLearner() : current);
}

/** localStorage can be cleared while the databases stay. Their learners come back, without names. */
export function restoreLearners(databases: string[]): void {
  const ids = databases.flatMap((name) => (name.startsWith(OWN_PREFIX) ? name.split('/')[1]! : []));
  if (ids.length === 0 || learnerRecords.keys().length > 0) return;
  for (const id of new Set([FIRST_LEARNER, ...ids])) saveLearner(newLearner('', id));
}

/** Settles whose page this is, before anything is read or stored. */
export function chooseLearner(student?: { id: string; name: string }): void {
  current = student ? learnerInLms(student) : lastLearner();
  loadedRevision = current.revision;
  saveLearner(current);
  giveTabTo(current.id);
}

/** The name that a database, or a key of localStorage, has for one learner. */
export function ownName(name: string, learner = current.id): string {
  const isPlain = learner === FIRST_LEARNER || IN_AN_LMS.test(name);
  return isPlain ? name : `${OWN_PREFIX}${learner}/${name}`;
}
