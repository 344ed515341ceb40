import { withChangeUndone } from '../../course/undo-deletion';
import { withoutLessons } from '../../course/unit-edits';
import type { SavedFiles } from '../saving/saved-files.svelte';

/** What an Undo needs of the studio's drafts. */
interface OpenDrafts {
  current?: SavedFiles;
  open(key: string): Promise<void>;
}

export interface Deletion {
  /** Such as "Hint 2". */
  what: string;
  /** What was done to it, if it was not deleted. */
  fate?: 'added';
  /** False where an Undo would not fit the draft on view, or would cost later work. */
  canUndo(shown: SavedFiles): boolean;
  undo(drafts: OpenDrafts): void | Promise<void>;
}

/** Whatever the studio deletes goes through here, and is undone from the last to the first. */
class Deletions {
  /** Oldest first. Each deletion and each Undo makes a new list. */
  all = $state.raw<Deletion[]>([]);

  add(deletion: Deletion): void {
    this.all = [...this.all, deletion];
  }

  /** Runs `change`, which deletes or replaces something in the draft. History keeps what was there. */
  from(draft: SavedFiles, what: string, change: () => void, fate?: Deletion['fate']): void {
    const { files, generation } = draft;
    // This starts a version. No file is swapped, so the forms need not start afresh.
    draft.replace(files);
    draft.generation = generation;
    change();
    const made = { before: files, after: draft.files };
    this.add({
      what,
      fate,
      canUndo: (shown) => shown.key === draft.key && withChangeUndone(made, shown.files) !== null,
      undo: ({ current }) => current!.replace(withChangeUndone(made, current!.files)!),
    });
  }

  ofFiles(draft: SavedFiles, what: string, isGone: (path: string) => boolean): void {
    this.from(draft, what, () => dropFiles(draft, isGone));
  }

  /** They leave their units. The file of a whole unit, at `unitPath`, may go with them. */
  ofLessons(draft: SavedFiles, what: string, ids: string[], unitPath?: string): void {
    const files = Object.entries(withoutLessons(draft.files, ids));
    const kept = Object.fromEntries(files.filter(([path]) => path !== unitPath));
    this.from(draft, what, () => draft.replace(kept));
  }

  async undo(deletion: Deletion, drafts: OpenDrafts): Promise<void> {
    await deletion.undo(drafts);
    this.all = this.all.filter((each) => each !== deletion);
  }
}

export function dropFiles(draft: SavedFiles, isGone: (path: string) => boolean): void {
  draft.replace(Object.fromEntries(Object.entries(draft.files).filter(([path]) => !isGone(path))));
}

/** One for the visit, so that a look at another page loses no Undo. */
export const deletions = new Deletions();
