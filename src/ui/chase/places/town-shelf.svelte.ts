import { deleteTown, savedTowns, saveTown } from '../../../browser/town-store';
import type { Town } from '../../../maze/town';

/** The player's own towns. Where the browser will not store them, they last as long as the page. */
export class TownShelf {
  towns = $state.raw<Town[]>([]);
  fault = $state('');
  /** So that a slip can be undone. */
  lastDeleted = $state.raw<Town>();

  async load(): Promise<void> {
    this.towns = await savedTowns().catch(() => []);
  }

  async add(town: Town): Promise<void> {
    this.towns = [town, ...this.towns.filter(({ id }) => id !== town.id)];
    this.lastDeleted = undefined;
    await this.#store(
      saveTown(town),
      `This browser would not save ${town.name}. Download it to keep it.`,
    );
  }

  async delete(town: Town): Promise<void> {
    this.towns = this.towns.filter(({ id }) => id !== town.id);
    this.lastDeleted = town;
    await this.#store(deleteTown(town), `This browser would not delete ${town.name}.`);
  }

  async #store(change: Promise<void>, fault: string): Promise<void> {
    this.fault = await change.then(
      () => '',
      () => fault,
    );
  }
}
