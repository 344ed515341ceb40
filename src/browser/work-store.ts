import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { WebStorage } from './web-storage';

/** The version of the database, and the number in the keys of localStorage and sessionStorage. */
const STORAGE_FORMAT = 1;
const VERSIONS_KEPT = 200;

/** One version of a workspace. Only the tab that made it ever writes to it. */
export interface Version {
  id: string;
  /** `lesson/ID` or `playground`. */
  workspace: string;
  savedAt: number;
  files: Record<string, string>;
}

export interface Progress {
  lesson: string;
  passed: boolean;
  bestScore: number;
}

interface Schema extends DBSchema {
  versions: { key: string; value: Version; indexes: { workspace: string } };
  progress: { key: string; value: Progress };
}

/** A learner's code and progress in one course. Methods reject if the browser will not store. */
export class WorkStore {
  readonly #name: string;
  #database: Promise<IDBPDatabase<Schema>> | undefined;
  /** A page that closes can take a write to IndexedDB with it, but not one to localStorage. */
  readonly #inFlight: WebStorage<Version>;
  readonly #thisTab: WebStorage<string>;
  readonly #otherTabs: BroadcastChannel;

  constructor(courseId: string) {
    this.#name = `dorys-maze/${courseId}`;
    const prefix = `dorys-maze/${STORAGE_FORMAT}/${courseId}`;
    this.#inFlight = new WebStorage('localStorage', `${prefix}/in-flight/`);
    this.#thisTab = new WebStorage('sessionStorage', `${prefix}/editing/`);
    this.#otherTabs = new BroadcastChannel(this.#name);
  }

  async save(version: Version): Promise<void> {
    this.#inFlight.set(version.id, version);
    this.#thisTab.set(version.workspace, version.id);
    this.#otherTabs.postMessage(version);
    await (await this.#open()).put('versions', version);
    this.#landed(version);
  }

  /** Newest first. Never rejects: without a database, there is only what was on its way there. */
  async versions(workspace: string): Promise<Version[]> {
    const stranded = this.#inFlight.values().filter((version) => version.workspace === workspace);
    const stored = await this.#open()
      .then((database) => database.getAllFromIndex('versions', 'workspace', workspace))
      .catch(() => []);
    const all = [...stranded, ...stored].sort((a, b) => b.savedAt - a.savedAt);
    return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
  }

  /** Stores what a closed page left on its way, and drops the oldest versions. */
  async tidy(workspace: string): Promise<void> {
    const surplus = (await this.versions(workspace)).slice(VERSIONS_KEPT);
    const stranded = this.#inFlight.values();
    const { store, done } = (await this.#open()).transaction('versions', 'readwrite');
    const keepNewer = async (version: Version): Promise<void> => {
      const stored = await store.get(version.id);
      if (!stored || stored.savedAt < version.savedAt) await store.put(version);
    };
    await Promise.all([
      ...stranded.map(keepNewer),
      ...surplus.map(({ id }) => store.delete(id)),
      done,
    ]);
    for (const version of stranded) this.#landed(version);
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

  async progress(): Promise<Progress[]> {
    return (await this.#open()).getAll('progress');
  }

  /** A later, worse result takes nothing away. */
  async recordResult(lesson: string, passed: boolean, score: number): Promise<void> {
    const { store, done } = (await this.#open()).transaction('progress', 'readwrite');
    const before = await store.get(lesson);
    const bestScore = Math.max(score, before?.bestScore ?? 0);
    await Promise.all([store.put({ lesson, passed: passed || !!before?.passed, bestScore }), done]);
  }

  #landed({ id, savedAt }: Version): void {
    if (this.#inFlight.get(id)?.savedAt === savedAt) this.#inFlight.delete(id);
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => (this.#database = undefined);
    this.#database ??= openDB<Schema>(this.#name, STORAGE_FORMAT, {
      upgrade(database) {
        database
          .createObjectStore('versions', { keyPath: 'id' })
          .createIndex('workspace', 'workspace');
        database.createObjectStore('progress', { keyPath: 'lesson' });
      },
      // Lets a newer release, open in another tab, upgrade the database.
      blocking(_current, _blocked, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.#database.catch(forget);
    return this.#database;
  }
}
