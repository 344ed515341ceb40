import type { classStore, Stored } from '../../browser/class-store';
import type { ClassTable, SavedTable } from '../../grading/table';
import { InputError } from '../../maze/input-error';

/** It throws InputError if it makes no sense for the class that it is given. */
type Change = (now: SavedTable) => SavedTable;

/** A class that is open. A change shows at once, and is made again on whatever another tab stored. */
export class KeptClass {
  contents: SavedTable;
  /** Changes wait in this tab while the browser refuses to store them. */
  isRefused = $state(false);
  /** In another tab. */
  isRemoved = $state(false);
  #stored: Stored;
  #waiting: Change[] = [];
  #misfits = new WeakSet<Change>();
  #turn = Promise.resolve();

  constructor(
    private readonly store: Pick<typeof classStore, 'update'>,
    stored: Stored,
  ) {
    this.#stored = stored;
    this.contents = $state.raw(stored.contents);
  }

  get id(): string {
    return this.#stored.listing.id;
  }

  get table(): ClassTable {
    return this.contents.table;
  }

  get isAtRisk(): boolean {
    return !this.isRemoved && (this.#waiting.length > 0 || this.#stored.listing.revision === 0);
  }

  /** Throws as `change` does. Resolves to false if another tab's change has left no place for it. */
  change(change: Change): Promise<boolean> {
    this.contents = change(this.contents);
    this.#waiting.push(change);
    return this.sync().then(() => !this.#misfits.has(change));
  }

  /** For what took long to work out from `base`. False if the class is no longer that. */
  async replace(base: SavedTable, next: SavedTable): Promise<boolean> {
    if (this.contents !== base) return false;
    return this.change((now) => {
      if (now !== base) throw new InputError('The class has changed.');
      return next;
    });
  }

  /** Stores what waits, and takes up what other tabs have stored. It never rejects. */
  sync(): Promise<void> {
    return (this.#turn = this.#turn.then(() => this.#write()));
  }

  async #write(): Promise<void> {
    const [known, changes, shown] = [this.#stored, [...this.#waiting], this.contents];
    try {
      const stored = await this.store.update(known, (now) =>
        now === known.contents ? shown : this.#redo(changes, now),
      );
      this.isRefused = false;
      if (!stored) return void (this.isRemoved = true);
      this.#stored = stored;
      this.#waiting.splice(0, changes.length);
      if (stored.contents !== shown) this.contents = this.#redo(this.#waiting, stored.contents);
    } catch {
      this.isRefused = this.isAtRisk;
    }
  }

  #redo(changes: Change[], start: SavedTable): SavedTable {
    return changes.reduce((now, change) => {
      try {
        return change(now);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.#misfits.add(change);
        return now;
      }
    }, start);
  }
}
