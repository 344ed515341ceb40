import { deleteTown, savedTowns, saveTown, type SavedTown } from '../../../browser/town-store';
import type { Town } from '../../../maze/town';

export interface ShelvedTown extends SavedTown {
  /** It is gone from storage, but keeps its place here, so that each deletion has its own Undo. */
  isDeleted?: boolean;
}

/** The player's own towns. Where the browser will not store them, they last for the visit. */
class TownShelf {
  /** Newest first. */
  entries = $state.raw<ShelvedTown[]>([]);
  fault = $state('');
  readonly towns = $derived(this.entries.flatMap(({ town, isDeleted }) => (isDeleted ? [] : town)));

  /** Takes in what an earlier visit or another tab has saved. */
  async load(): Promise<void> {
    const saved = await savedTowns().catch(() => []);
    const isNew = ({ town, savedAt }: SavedTown): boolean =>
      !this.entries.some((entry) => entry.town.id === town.id && entry.savedAt >= savedAt);
    for (const entry of saved.filter(isNew)) this.#put(entry);
  }

  /** With the `savedAt` of a deleted town, it undoes the deletion. */
  async add(town: Town, savedAt = Date.now()): Promise<void> {
    this.#put({ town, savedAt });
    await this.#store(
      saveTown({ town, savedAt }),
      `This browser would not save ${town.name}. Download it to keep it.`,
    );
  }

  async delete(entry: SavedTown): Promise<void> {
    this.#put({ ...entry, isDeleted: true });
    await this.#store(deleteTown(entry.town), `This browser would not delete ${entry.town.name}.`);
  }

  #put(entry: ShelvedTown): void {
    const others = this.entries.filter(({ town }) => town.id !== entry.town.id);
    this.entries = [entry, ...others].sort((a, b) => b.savedAt - a.savedAt);
  }

  async #store(change: Promise<void>, fault: string): Promise<void> {
    this.fault = await change.then(
      () => '',
      () => fault,
    );
  }
}

/** One for the whole visit, so that Undo is still there after a game or a lesson. */
export const shelf = new TownShelf();
