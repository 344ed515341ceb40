import { download } from '../../browser/download';
import { WorkStore, type Version } from '../../browser/work-store';
import { zipFiles } from '../../course/archive';
import { slugOf } from '../../course/course-file';
import type { Files } from '../../course/lesson-source';
import { SavedFiles } from '../saving/saved-files.svelte';
import { courseTitle } from './course-files';
import { deletions } from './deletions.svelte';
import { blankCourse } from './starting-points';

/** A version holds a whole course, so fewer are kept than of a learner's code. */
const VERSIONS_KEPT = 40;
const store = new WorkStore('studio/drafts', VERSIONS_KEPT);

/** The newest version of each course, whichever tab saved it. */
export function allDrafts(): Promise<Version[]> {
  return store.newestOfEach();
}

/** Tells of each change that another tab makes. Returns a function that ends the watching. */
export function watchDrafts(changed: () => void): () => void {
  return store.watchOtherTabs(changed);
}

export function downloadCourse({ files }: SavedFiles): void {
  download(`${slugOf(courseTitle(files))}.zip`, zipFiles(files));
}

/** The courses that a teacher has in this browser. */
export class Drafts {
  current = $state.raw<SavedFiles>();
  /** All but the current one, whose title changes as it is typed. */
  others = $state.raw<{ key: string; title: string }[]>([]);

  /** Opens this draft, or else the one that was changed last. */
  async open(key?: string): Promise<void> {
    const all = await allDrafts();
    const found = all.find(({ workspace }) => workspace === key) ?? all[0];
    await this.#show(
      found
        ? await new SavedFiles(store, found.workspace, {}).load()
        : this.#draftOf(await blankCourse()),
    );
  }

  /** Never replaces a draft, not even one of the same course. */
  async add(files: Files): Promise<void> {
    const draft = this.#draftOf(files);
    draft.replace(files);
    await this.#show(draft);
  }

  /** Its solutions leave the browser's storage at once. Only the Undo still holds them. */
  async deleteCurrent(): Promise<void> {
    const { key, files } = this.current!;
    const versions = await store.versions(key);
    await store.forget(key);
    deletions.add({
      what: `The course "${courseTitle(files)}"`,
      canUndo: () => true,
      async undo(drafts) {
        for (const version of versions.toReversed()) await store.save(version);
        await drafts.open(key);
      },
    });
    await this.open();
  }

  #draftOf(files: Files): SavedFiles {
    return new SavedFiles(
      store,
      `draft/${crypto.getRandomValues(new Uint32Array(2)).join('-')}`,
      files,
    );
  }

  async #show(draft: SavedFiles): Promise<void> {
    this.others = (await allDrafts())
      .filter(({ workspace }) => workspace !== draft.key)
      .map(({ workspace, files }) => ({ key: workspace, title: courseTitle(files) }));
    this.current = draft;
  }
}
