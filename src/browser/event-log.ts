import type { DBSchema, IDBPDatabase } from 'idb';
import type { LoggedEvent } from '../course/work-history';
import { lazyDatabase } from './database';

const LOG_FORMAT = 1;

interface Schema extends DBSchema {
  events: { key: string; value: LoggedEvent };
}

/** A learner's Checks, hints and large pastes in one course. */
export class EventLog {
  readonly #open: () => Promise<IDBPDatabase<Schema>>;

  constructor(name: string) {
    this.#open = lazyDatabase<Schema>(name, LOG_FORMAT, (database) =>
      database.createObjectStore('events', { keyPath: 'id' }),
    );
  }

  /** Oldest first. Never rejects. */
  async all(): Promise<LoggedEvent[]> {
    const events = await this.#open()
      .then((database) => database.getAll('events'))
      .catch(() => []);
    return events.sort((a, b) => a.at - b.at);
  }

  /** Rejects if the browser will not store. */
  async write(events: LoggedEvent[], removed: LoggedEvent[] = []): Promise<void> {
    const { store, done } = (await this.#open()).transaction('events', 'readwrite');
    await Promise.all([
      done,
      ...events.map(async (event) => store.put(event)),
      ...removed.map(({ id }) => store.delete(id)),
    ]);
  }
}
