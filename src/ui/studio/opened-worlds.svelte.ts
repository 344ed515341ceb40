import type { World } from '../../course/world-lesson';
import { MAX_MAZE_BYTES } from '../../maze/maze-text';

/** The worlds that wait for the teacher to say where they go. */
export class OpenedWorlds {
  all = $state.raw<World[]>([]);
  faults = $state.raw<string[]>([]);

  /** Gives back the files that are no worlds. */
  async take(files: File[]): Promise<File[]> {
    const others: File[] = [];
    for (const file of files) {
      const { name } = file;
      try {
        const { openWorld } = await import('../../maze/open-world');
        const world =
          file.size <= MAX_MAZE_BYTES && openWorld(new Uint8Array(await file.arrayBuffer()));
        if (!world) others.push(file);
        else this.all = [...this.all.filter((each) => each.name !== name), { ...world, name }];
      } catch (error) {
        this.faults = [...this.faults, `${name}: ${(error as Error).message}`];
      }
    }
    return others;
  }

  /** For a button that opens nothing else. */
  async takeOnly(file: File): Promise<void> {
    if ((await this.take([file])).length === 0) return;
    this.faults = [...this.faults, `${file.name} is not a world of Karel's or Reeborg's.`];
  }

  clear(): void {
    [this.all, this.faults] = [[], []];
  }
}
