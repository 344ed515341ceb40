import type { DBSchema, IDBPDatabase } from 'idb';
import type { Basis } from '../course/lesson-changes';
import { bestOf, bestOfEach, type Progress } from '../course/progress';
import { UNDATED } from '../course/undated';
import type { LoggedEvent } from '../course/work-history';
import { canStore, databaseNames, lazyDatabase } from './database';
import { EventLog } from './event-log';
import { currentLearnerId, FIRST_LEARNER, IN_AN_LMS, ownName } from './learner';
import { WebStorage } from './web-storage';

/** The version of the database, and the number in the keys of localStorage and sessionStorage. */
const STORAGE_FORMAT = 1;
const DATABASE_PREFIX = 'dorys-maze/';
/** The studio's drafts are the browser's, and no learner's. */
export const STUDIO_OWNER = 'studio/drafts';

export interface DeletedFile {
  name: string;
  text: string;
}

/** One version of a workspace. Only the tab that made it ever writes to it. */
export interface Version {
  id: string;
  /** Such as `lesson/ID` or `playground`. */
  workspace: string;
  savedAt: number;
  files: Record<string, string>;
  /** These files passed Check. */
  passed?: boolean;
  basis?: Basis;
  /** Still offered for Undo. */
  deleted?: DeletedFile[];
}

interface Schema extends DBSchema {
  versions: { key: string; value: Version; indexes: { workspace: string } };
  progress: { key: string; value: Progress };
}

/** Each is told of every change that this page makes to a store, with the version if there is one. */
export const workWatchers = new Set<(store: WorkStore, version?: Version) => void>();

/** A learner's code and progress in one course. Methods reject if the browser will not store. */
export class WorkStore {
  readonly events: EventLog;
  readonly #open: () => Promise<IDBPDatabase<Schema>>;
  /** A page that closes can take a write to IndexedDB with it, but not one to localStorage. */
  readonly #inFlight: WebStorage<Version>;
  /** The same in memory, so that with no storage at all work still lasts for the visit. */
  readonly #unlanded = new Map<string, Version>();
  /** Results that the database has not taken, by lesson. */
  readonly #unrecorded = new Map<string, Progress>();
  readonly #resultsInFlight: WebStorage<Progress>;
  readonly #thisTab: WebStorage<string>;
  readonly #otherTabs: BroadcastChannel;

  /** `owner` is a course's id, with whatever else keeps its work apart. */
  constructor(
    readonly owner: string,
    private readonly versionsKept = 200,
    learner = FIRST_LEARNER,
  ) {
    this.events = new EventLog(ownName(`dorys-maze-events/${owner}`, learner));
    const name = ownName(DATABASE_PREFIX + owner, learner);
    this.#open = lazyDatabase<Schema>(name, STORAGE_FORMAT, (database) => {
      database
        .createObjectStore('versions', { keyPath: 'id' })
        .createIndex('workspace', 'workspace');
      database.createObjectStore('progress', { keyPath: 'lesson' });
    });
    const prefix = ownName(`dorys-maze/${STORAGE_FORMAT}/${owner}`, learner);
    this.#inFlight = new WebStorage('localStorage', `${prefix}/in-flight/`);
    this.#resultsInFlight = new WebStorage('localStorage', `${prefix}/result/`);
    this.#thisTab = new WebStorage('sessionStorage', `${prefix}/editing/`);
    this.#otherTabs = new BroadcastChannel(prefix);
  }

  async save(version: Version): Promise<void> {
    this.#unlanded.set(version.id, version);
    this.#inFlight.set(version.id, version);
    this.#thisTab.set(version.workspace, version.id);
    this.#otherTabs.postMessage(version);
    this.#changed(version);
    await (await this.#open()).put('versions', version);
    this.#landed(version);
  }

  /** Takes in versions that were made elsewhere. `newest` is the one to show from now on. */
  async add(versions: Version[], newest?: Version): Promise<void> {
    for (const version of versions) this.#unlanded.set(version.id, version);
    if (newest) {
      this.#thisTab.delete(newest.workspace);
      this.#otherTabs.postMessage(newest);
    }
    if (versions.length > 0) this.#changed();
    await this.#land([]);
  }

  /** Deletes versions, and sets lessons' results, even to less or to none. All of it or nothing. */
  async takeAway(versions: Version[], results: Map<string, Progress | undefined>): Promise<void> {
    await this.#land([]);
    await this.record(this.#waitingResults());
    const both = (await this.#open()).transaction(['versions', 'progress'], 'readwrite');
    const progress = both.objectStore('progress');
    await Promise.all([
      both.done,
      ...versions.map(({ id }) => both.objectStore('versions').delete(id)),
      ...[...results].map(([lesson, result]) =>
        result ? progress.put(result) : progress.delete(lesson),
      ),
    ]);
  }

  /** An event that cannot be stored is passed over: nothing rests on it. */
  note(event: LoggedEvent): void {
    this.events.write([event]).catch(() => {});
    this.#changed();
  }

  /** Newest first. Never rejects: without a database, there is only what was on its way there. */
  async versions(workspace: string): Promise<Version[]> {
    const stranded = this.#stranded().filter((version) => version.workspace === workspace);
    const stored = await this.#open()
      .then((database) => database.getAllFromIndex('versions', 'workspace', workspace))
      .catch(() => []);
    const all = [...stranded, ...stored].sort((a, b) => b.savedAt - a.savedAt);
    return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
  }

  /** Those that have a version. Never rejects. */
  async workspaces(): Promise<string[]> {
    const names = new Set(this.#stranded().map(({ workspace }) => workspace));
    try {
      const { store } = (await this.#open()).transaction('versions');
      let cursor = await store.index('workspace').openKeyCursor(null, 'nextunique');
      for (; cursor; cursor = await cursor.continue()) names.add(cursor.key);
    } catch {
      // As in `versions`.
    }
    return [...names];
  }

  /** The newest version of each workspace, newest first. Never rejects. */
  async newestOfEach(): Promise<Version[]> {
    const newest = await Promise.all(
      (await this.workspaces()).map(async (name) => (await this.versions(name))[0] ?? []),
    );
    return newest.flat().sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Deletes a workspace with all its history. */
  async forget(workspace: string): Promise<void> {
    const database = await this.#open();
    for (const { id } of await this.versions(workspace)) {
      this.#unlanded.delete(id);
      this.#inFlight.delete(id);
      await database.delete('versions', id);
    }
  }

  /** Stores what a closed page left on its way, and drops the oldest versions but the last pass. */
  async tidy(workspace: string): Promise<void> {
    const versions = await this.versions(workspace);
    const lastPass = versions.find(({ passed }) => passed);
    const oldest = versions.slice(this.versionsKept);
    // Work with no date counts as the oldest, but may have come in a moment ago.
    await this.#land(oldest.filter((each) => each !== lastPass && each.savedAt > UNDATED));
  }

  /** Tries again to store what could not be, and tells whether all is saved and more can be. */
  async isSaving(): Promise<boolean> {
    try {
      await this.#land([]);
      await this.record(this.#waitingResults());
    } catch {
      return false;
    }
    return canStore();
  }

  /** Some work is in this page's memory and nowhere else. */
  get isAtRisk(): boolean {
    return [...this.#unlanded.values()].some(
      ({ id, savedAt }) => this.#inFlight.get(id)?.savedAt !== savedAt,
    );
  }

  /** The id of the version that this tab last saved, even before a reload. */
  lastSavedHere(workspace: string): string | undefined {
    return this.#thisTab.get(workspace);
  }

  /** Returns a function that ends the watching. */
  watchOtherTabs(saved: (version: Version) => void): () => void {
    const listener = ({ data }: MessageEvent<Version>): void => saved(data);
    this.#otherTabs.addEventListener('message', listener);
    return () => this.#otherTabs.removeEventListener('message', listener);
  }

  /** Never rejects, like `versions`. */
  async progress(): Promise<Progress[]> {
    // Read first, since a result may move from here to the database at any moment.
    const waiting = this.#waitingResults();
    const stored = await this.#open()
      .then((database) => database.getAll('progress'))
      .catch(() => []);
    return bestOfEach([...stored, ...waiting]);
  }

  async record(results: Progress[]): Promise<void> {
    if (results.length === 0) return;
    const waiting = bestOfEach([...this.#waitingResults(), ...results]);
    for (const result of waiting) {
      this.#unrecorded.set(result.lesson, result);
      this.#resultsInFlight.set(result.lesson, result);
    }
    const { store, done } = (await this.#open()).transaction('progress', 'readwrite');
    const improve = async (result: Progress): Promise<unknown> =>
      store.put(bestOf(result, await store.get(result.lesson)));
    await Promise.all([...waiting.map(improve), done]);
    for (const result of waiting) {
      if (this.#unrecorded.get(result.lesson) !== result) continue;
      this.#unrecorded.delete(result.lesson);
      this.#resultsInFlight.delete(result.lesson);
    }
  }

  #waitingResults(): Progress[] {
    return [...this.#unrecorded.values(), ...this.#resultsInFlight.values()];
  }

  async #land(surplus: Version[]): Promise<void> {
    const database = await this.#open();
    const stranded = this.#stranded();
    if (stranded.length + surplus.length === 0) return;
    const { store, done } = database.transaction('versions', 'readwrite');
    const keepNewer = async (version: Version): Promise<void> => {
      const stored = await store.get(version.id);
      const isLater = stored?.workspace === version.workspace && stored.savedAt < version.savedAt;
      if (!stored || isLater) await store.put(version);
    };
    await Promise.all([
      ...stranded.map(keepNewer),
      ...surplus.map(({ id }) => store.delete(id)),
      done,
    ]);
    for (const version of stranded) this.#landed(version);
  }

  #changed(version?: Version): void {
    for (const watcher of workWatchers) watcher(this, version);
  }

  #stranded(): Version[] {
    return [...this.#unlanded.values(), ...this.#inFlight.values()];
  }

  #landed({ id, savedAt }: Version): void {
    if (this.#unlanded.get(id)?.savedAt === savedAt) this.#unlanded.delete(id);
    if (this.#inFlight.get(id)?.savedAt === savedAt) this.#inFlight.delete(id);
  }
}

const stores = new Map<string, WorkStore>();

/** A page has one store for each owner, since a store may hold work that the browser would not. */
export function storeOf(owner: string, learner = currentLearnerId()): WorkStore {
  const name = ownName(DATABASE_PREFIX + owner, learner);
  if (!stores.has(name)) stores.set(name, new WorkStore(owner, undefined, learner));
  return stores.get(name)!;
}

export function isAnyWorkAtRisk(): boolean {
  return [...stores.values()].some(({ isAtRisk }) => isAtRisk);
}

/** What a set of saved files needs of a store. One that keeps nothing has no `isSaving`. */
export type VersionStore = Pick<
  WorkStore,
  'save' | 'versions' | 'tidy' | 'lastSavedHere' | 'watchOtherTabs'
> &
  Partial<Pick<WorkStore, 'isSaving' | 'note' | 'workspaces'>>;

/** For a student's work on a teacher's computer, of which no copy should stay behind. */
export const NO_STORE: VersionStore = {
  save: async () => {},
  versions: async () => [],
  tidy: async () => {},
  lastSavedHere: () => undefined,
  watchOtherTabs: () => () => {},
};

/** Sites in different folders of one host share its storage, so the folder is part of the name. */
export function ownerAtThisSite(courseId: string): string {
  const folder = location.pathname.replace(/[^/]*$/, '');
  return folder === '/' ? courseId : `${courseId}@${folder}`;
}

/** A link must not reach the work of the site's own course, whatever id it gives its own. */
export function ownerOfReceived(courseId: string): string {
  return `shared/${ownerAtThisSite(courseId)}`;
}

/** Those of the current learner that have a store, at any site of this host. Never rejects. */
export async function ownersWithWork(): Promise<string[]> {
  const prefix = ownName(DATABASE_PREFIX);
  const names = [...stores.keys(), ...(await databaseNames())];
  return [...new Set(names)]
    .flatMap((name) =>
      name.startsWith(prefix) && !IN_AN_LMS.test(name) ? name.slice(prefix.length) : [],
    )
    .filter((owner) => owner !== STUDIO_OWNER);
}

/** The ids of the courses from links and files that have a store at this site. Never rejects. */
export async function receivedCourseIds(): Promise<string[]> {
  return (await ownersWithWork()).flatMap((owner) => {
    const id = /^shared\/(.+?)(@\/.*)?$/s.exec(owner)?.[1];
    return id !== undefined && ownerOfReceived(id) === owner ? id : [];
  });
}
