import { downloadFiles } from '../../browser/download';
import type { VersionStore } from '../../browser/work-store';
import { unwrapFolder } from '../../course/archive';
import type { Files } from '../../course/lesson-source';
import { InputError } from '../../maze/input-error';
import { LIMITS } from '../../program/limits';
import type { Problem } from '../../program/problem';
import { withUnixLineEnds } from '../../program/program';
import { sameFiles, SavedFiles } from '../saving/saved-files.svelte';
import type { Activity } from './activity';

/** A learner's files for one activity. */
export class Workspace extends SavedFiles {
  active: string;

  constructor(
    store: VersionStore,
    readonly activity: Activity,
  ) {
    super(store, activity.key, activity.starter);
    this.active = $state(activity.mainFile);
  }

  override replace(files: Files, message?: string): void {
    if (!Object.hasOwn(files, this.active)) this.active = this.activity.mainFile;
    const unix = Object.entries(files).map(([name, text]) => [name, withUnixLineEnds(text)]);
    super.replace(Object.fromEntries(unix), message);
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

  reset(): void {
    const { starter } = this.activity;
    if (!sameFiles(this.files, starter)) this.replace(starter, 'The starter is back.');
  }

  download(): void {
    downloadFiles(this.activity.lesson?.id ?? 'controller', this.files);
  }

  /** Takes back what `download` gave: one file for the open tab, or a zip of them all. */
  async upload(file: File): Promise<void> {
    if (file.size > LIMITS.programBytes) throw new InputError('A program can be at most 200 kB.');
    const { mainFile } = this.activity;
    const message = `${file.name} is open.`;
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { toFileText, unzipFiles } = await import('../../course/read-archive');
    if (/\.(ts|js|txt)$/i.test(file.name)) {
      const name = Object.hasOwn(this.files, file.name) ? file.name : this.active;
      return this.replace({ ...this.files, [name]: toFileText(file.name, bytes) }, message);
    }
    const all = unwrapFolder(await unzipFiles(bytes), new RegExp(`^${mainFile}$`));
    if (!all) throw new InputError(`There is no ${mainFile} in ${file.name}.`);
    const code = Object.entries(all).filter(([name]) => name === mainFile || /\.[jt]s$/.test(name));
    this.replace(Object.fromEntries(code), message);
  }
}
