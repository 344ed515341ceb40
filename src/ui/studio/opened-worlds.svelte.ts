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

  /** For where nothing else can be opened. */
  async takeOnly(files: File[]): Promise<void> {
    const advice =
      'Drop other mazes on a maze that you are editing, and use "Open a course" for a zip.';
    const others = await this.take(files);
    const faults = others.map(({ name }) => `${name} is no Karel or Reeborg world. ${advice}`);
    this.faults = [...this.faults, ...faults];
  }

  clear(): void {
    [this.all, this.faults] = [[], []];
  }
}
