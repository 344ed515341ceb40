import { ownName } from '../../browser/learner';
import { WebStorage } from '../../browser/web-storage';
import type { Version } from '../../browser/work-store';
import { siteCourse } from '../site-course';

const MANY_WORKSPACES = 4;
/** About half an hour of typing. */
const MANY_VERSIONS = 20;

/** By the site's owner: when the work was last put in a file. */
const copyTimes = (): WebStorage<number> =>
  new WebStorage('localStorage', ownName('dorys-maze/1/copied/'));

/** Knows whether much of the work is in this browser and nowhere else. */
class Reminder {
  isDue = $state(false);
  copiedAt = $state<number>();
  #uncopied: Pick<Version, 'id' | 'workspace' | 'savedAt'>[] = [];

  /** Counts what earlier visits and other tabs have left. */
  async load(): Promise<void> {
    const { store, owner } = await siteCourse;
    this.copiedAt = copyTimes().get(owner);
    for (const workspace of await store.workspaces())
      for (const version of await store.versions(workspace)) if (!this.isDue) this.count(version);
  }

  count({ id, workspace, savedAt }: Version): void {
    this.#keep([...this.#uncopied.filter((each) => each.id !== id), { id, workspace, savedAt }]);
  }

  async onCopied(at: number): Promise<void> {
    copyTimes().set((await siteCourse).owner, (this.copiedAt = at));
    this.#keep(this.#uncopied);
  }

  #keep(versions: Pick<Version, 'id' | 'workspace' | 'savedAt'>[]): void {
    this.#uncopied = versions.filter(({ savedAt }) => savedAt > (this.copiedAt ?? 0));
    const workspaces = this.#uncopied.filter(
      ({ workspace }, at, all) => all.findIndex((each) => each.workspace === workspace) === at,
    );
    this.isDue = workspaces.length >= MANY_WORKSPACES || this.#uncopied.length >= MANY_VERSIONS;
  }
}

export const reminder = new Reminder();
