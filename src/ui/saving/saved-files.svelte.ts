import { randomId } from '../../browser/learner';
import type { DeletedFile, Version, VersionStore } from '../../browser/work-store';
import type { Basis } from '../../course/lesson-changes';
import type { Files } from '../../course/lesson-source';
import type { Progress } from '../../course/progress';
import type { Happening } from '../../course/work-history';

/** Typing goes on into one version for this long, and then starts the next. */
const VERSION_MS = 2 * 60_000;
/** An edit that removes more characters than this starts a version, so the text can be had back. */
const LARGE_CUT = 30;

export function sameFiles(a: Files, b: Files): boolean {
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => a[name] === b[name]);
}

/** How many characters of `before` an edit took out or replaced. */
function cutSize(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let kept = 0;
  while (kept < most && before[kept] === after[kept]) kept++;
  for (let back = 1; kept < most && before.at(-back) === after.at(-back); back++) kept++;
  return before.length - kept;
}

interface Undoable {
  message: string;
  files: Files;
  /** What can be undone after this one. */
  earlier: Undoable | null;
}

/** A set of files that is saved at every change, with its history. */
export class SavedFiles {
  files: Files;
  /** The browser would not store the last change, or give back earlier ones. */
  unsaved = $state(false);
  /** Newer than what this tab shows. */
  fromOtherTab = $state.raw<Version | null>(null);
  /** What was there before a reset or a deletion, until another kind of change. */
  undoable = $state.raw<Undoable | null>(null);
  /** What `discard` took out. Each can be taken back, after other changes or a reload too. */
  deleted = $state.raw<DeletedFile[]>([]);
  /** Counts the times that all the files were swapped, so that a form can start afresh. */
  generation = $state(0);
  /** The lesson that the files are written for, which is saved with each version. */
  protected basis: Basis | undefined;
  #lastPassed: Files | undefined;
  #version: { id: string; startedAt: number } | null = null;
  #savedAt = 0;

  constructor(
    protected readonly store: VersionStore,
    readonly key: string,
    private readonly initial: Files,
  ) {
    this.files = $state.raw(initial);
  }

  /** Leaving the page now would lose something. */
  get isAtRisk(): boolean {
    return this.unsaved && this.files !== this.initial;
  }

  /** Asks the store, after it has tried again to write whatever is still on its way. */
  async savingState(): Promise<'saved' | 'failed' | 'unkept'> {
    if (!this.store.isSaving) return 'unkept';
    this.unsaved = !(await this.store.isSaving());
    return this.unsaved ? 'failed' : 'saved';
  }

  /** Takes up the version that this tab last saved, or else the newest. */
  async load(): Promise<this> {
    const versions = await this.history();
    const [newest] = versions;
    const own = versions.find(({ id }) => id === this.store.lastSavedHere(this.key)) ?? newest;
    if (own && newest) {
      this.files = own.files;
      this.deleted = own.deleted ?? [];
      this.#lastPassed = own.passed ? own.files : undefined;
      this.#hearOf(newest);
      const updated = this.updated?.(own);
      // Saving would put this tab's older work in front of the other tab's.
      if (updated && this.fromOtherTab) this.files = updated;
      else if (updated) this.#save(updated);
    }
    this.store.tidy(this.key).catch(() => (this.unsaved = true));
    return this;
  }

  /** Returns a function that ends the watching. */
  watchOtherTabs(): () => void {
    return this.store.watchOtherTabs((version) => {
      if (version.workspace === this.key) this.#hearOf(version);
    });
  }

  /** Shows the other tab's version, which is saved already. */
  adoptOtherTab(): void {
    this.files = this.fromOtherTab!.files;
    this.deleted = this.fromOtherTab!.deleted ?? [];
    this.fromOtherTab = this.#version = null;
    this.generation++;
  }

  history(): Promise<Version[]> {
    return this.store.versions(this.key);
  }

  /** Such as `maze 2.txt`: the first of its kind that no file has. */
  freeName(stem: string, extension: string): string {
    let number = 1;
    while (Object.hasOwn(this.files, `${stem} ${number}${extension}`)) number++;
    return `${stem} ${number}${extension}`;
  }

  edit(file: string, text: string): void {
    if (cutSize(this.files[file] ?? '', text) > LARGE_CUT) this.#version = null;
    this.#save({ ...this.files, [file]: text });
  }

  /** What was there before stays in the history. With a message, it is offered for Undo too. */
  replace(files: Files, message?: string): void {
    const undoable = message ? { message, files: this.files, earlier: this.undoable } : null;
    this.#version = null;
    this.fromOtherTab = null;
    this.generation++;
    this.#save(files);
    this.undoable = undoable;
  }

  undo(): void {
    const { files, earlier } = this.undoable!;
    this.replace(files);
    this.undoable = earlier;
  }

  restore(version: Version): void {
    this.replace(this.updated?.(version) ?? version.files);
  }

  /** Gives files that passed Check a version which no edit changes. They may be edited already. */
  keepAsPassed(files: Files): void {
    if (files === this.#lastPassed) return;
    this.#lastPassed = files;
    const isEdited = files !== this.files;
    if (isEdited) this.#version = null;
    this.#write(files, true);
    this.#version = null;
    if (isEdited) this.#write(this.files);
  }

  /** Ends the version, so that the code of this moment is kept. Gives a function that logs it. */
  protected moment(): (happening: Happening & { before?: Progress }) => void {
    this.#version = null;
    const when = { id: randomId(), at: this.#nextTime(), workspace: this.key };
    return (happening) => this.store.note?.({ ...happening, ...when });
  }

  note(happening: Happening & { before?: Progress }): void {
    this.moment()(happening);
  }

  discard(name: string): void {
    const { [name]: text, ...others } = this.files;
    if (text === undefined) return;
    this.deleted = [...this.deleted, { name, text }];
    this.replace(others);
  }

  /** Returns the file's name, which is another if its own has been taken meanwhile. */
  takeBack(file: DeletedFile): string {
    const [, stem = file.name, extension = ''] = /^(.*?)(?: \d+)?(\.\w+)$/.exec(file.name) ?? [];
    const name = Object.hasOwn(this.files, file.name) ? this.freeName(stem, extension) : file.name;
    this.edit(name, file.text);
    this.letGo(file);
    return name;
  }

  letGo(file: DeletedFile): void {
    this.deleted = this.deleted.filter((other) => other !== file);
    this.#write(this.files);
  }

  /** Returns false if the new name is taken. */
  rename(from: string, to: string): boolean {
    if (from === to) return true;
    if (Object.hasOwn(this.files, to)) return false;
    const renamed = Object.entries(this.files).map(([path, text]) => [
      path === from ? to : path,
      text,
    ]);
    this.#save(Object.fromEntries(renamed));
    return true;
  }

  /** The files to use in place of a stored version's, if that version is out of date. */
  protected updated?(version: Version): Files | null;

  #hearOf(version: Version): void {
    this.#savedAt = Math.max(this.#savedAt, version.savedAt);
    this.fromOtherTab = sameFiles(version.files, this.files) ? null : version;
  }

  #save(files: Files): void {
    this.files = files;
    this.undoable = null;
    this.#write(files);
  }

  /** Later than every version known, even if the computer's clock has been set back. */
  #nextTime(): number {
    return (this.#savedAt = Math.max(Date.now(), this.#savedAt + 1));
  }

  #write(files: Files, passed = false): void {
    const savedAt = this.#nextTime();
    if (!this.#version || savedAt - this.#version.startedAt > VERSION_MS) {
      this.#version = {
        id: randomId(),
        startedAt: savedAt,
      };
    }
    const { key: workspace, basis, deleted } = this;
    this.store
      .save({ id: this.#version.id, workspace, savedAt, files, passed, basis, deleted })
      .then(
        () => (this.unsaved = false),
        () => (this.unsaved = true),
      );
  }
}
