import { downloadFiles } from '../../browser/download';
import type { Version, WorkStore } from '../../browser/work-store';
import type { Problem } from '../../program/problem';
import type { Activity } from './activity';

type Files = Record<string, string>;

/** Typing goes on into one version for this long, and then starts the next. */
const VERSION_MS = 2 * 60_000;
/** An edit that removes more characters than this starts a version, so the text can be had back. */
const LARGE_CUT = 30;

function sameFiles(a: Files, b: Files): boolean {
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

/** The learner's files for one activity, saved at every change. */
export class Workspace {
  files: Files;
  active: string;
  /** The browser would not store the last change, or give back earlier ones. */
  unsaved = $state(false);
  /** Newer than what this tab shows. */
  fromOtherTab = $state.raw<Version | null>(null);
  /** What was there before a reset or a deletion, until the next change. */
  undoable = $state.raw<{ message: string; files: Files } | null>(null);
  #version: { id: string; startedAt: number } | null = null;
  #savedAt = 0;

  private constructor(
    private readonly store: WorkStore,
    readonly activity: Activity,
  ) {
    this.files = $state.raw(activity.starter);
    this.active = $state(activity.mainFile);
  }

  static async open(store: WorkStore, activity: Activity): Promise<Workspace> {
    const workspace = new Workspace(store, activity);
    const versions = await workspace.history();
    const [newest] = versions;
    const own = versions.find(({ id }) => id === store.lastSavedHere(activity.key)) ?? newest;
    if (own && newest) {
      workspace.files = own.files;
      workspace.#hearOf(newest);
    }
    store.tidy(activity.key).catch(() => (workspace.unsaved = true));
    return workspace;
  }

  /** Returns a function that ends the watching. */
  watchOtherTabs(): () => void {
    return this.store.watchOtherTabs((version) => {
      if (version.workspace === this.activity.key) this.#hearOf(version);
    });
  }

  history(): Promise<Version[]> {
    return this.store.versions(this.activity.key);
  }

  edit(file: string, text: string): void {
    if (cutSize(this.files[file] ?? '', text) > LARGE_CUT) this.#version = null;
    this.#save({ ...this.files, [file]: text });
  }

  applyFix({ file, fix }: Problem): void {
    const lastFirst = fix!.edits.toSorted((a, b) => b.start - a.start);
    const mended = lastFirst.reduce(
      (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
      this.files[file]!,
    );
    this.edit(file, mended);
  }

  /** Returns what is wrong with the name, or null once the file is added. */
  addFile(typed: string): string | null {
    const stem = typed.trim().replace(/\.ts$/i, '');
    if (!/^[\p{L}\d_-]{1,40}$/u.test(stem)) return 'Use letters, digits, - and _, as in queue.ts.';
    const name = `${stem}.ts`;
    if (Object.keys(this.files).some((file) => file.toLowerCase() === name.toLowerCase())) {
      return `There is already a ${name}.`;
    }
    this.edit(name, `// Use what you export here with: import { … } from './${stem}';\n`);
    this.active = name;
    return null;
  }

  removeFile(name: string): void {
    const { files } = this;
    this.replace(Object.fromEntries(Object.entries(files).filter(([file]) => file !== name)));
    this.undoable = { message: `${name} is deleted.`, files };
  }

  /** What was there before stays in the history. */
  replace(files: Files): void {
    if (!Object.hasOwn(files, this.active)) this.active = this.activity.mainFile;
    this.#version = null;
    this.fromOtherTab = null;
    this.#save(files);
  }

  reset(): void {
    const { files, activity } = this;
    if (sameFiles(files, activity.starter)) return;
    this.replace(activity.starter);
    this.undoable = { message: 'The starter is back.', files };
  }

  download(): void {
    downloadFiles(this.activity.lesson?.id ?? this.activity.key, this.files);
  }

  #hearOf(version: Version): void {
    this.#savedAt = Math.max(this.#savedAt, version.savedAt);
    this.fromOtherTab = sameFiles(version.files, this.files) ? null : version;
  }

  #save(files: Files): void {
    this.files = files;
    this.undoable = null;
    // Later than every version known, even if the computer's clock has been set back.
    const savedAt = (this.#savedAt = Math.max(Date.now(), this.#savedAt + 1));
    if (!this.#version || savedAt - this.#version.startedAt > VERSION_MS) {
      this.#version = {
        id: crypto.getRandomValues(new Uint32Array(3)).join('-'),
        startedAt: savedAt,
      };
    }
    this.store.save({ id: this.#version.id, workspace: this.activity.key, savedAt, files }).then(
      () => (this.unsaved = false),
      () => (this.unsaved = true),
    );
  }
}
