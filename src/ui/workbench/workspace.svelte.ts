import { downloadFiles } from '../../browser/download';
import type { Version, VersionStore } from '../../browser/work-store';
import { basisOf, catchUp } from '../../course/lesson-changes';
import type { Files } from '../../course/lesson-source';
import { InputError } from '../../maze/input-error';
import type { Problem } from '../../program/problem';
import { withUnixLineEnds } from '../../program/program';
import { sameFiles, SavedFiles } from '../saving/saved-files.svelte';
import type { Activity } from './activity';

/** In characters. A shorter paste is not noted. */
const LARGE_PASTE = 100;

/** A learner's files for one activity. */
export class Workspace extends SavedFiles {
  active: string;
  /** How the lesson has changed since these files were saved. */
  lessonNews = $state<string | null>(null);

  constructor(
    store: VersionStore,
    readonly activity: Activity,
  ) {
    super(store, activity.key, activity.starter);
    this.active = $state(activity.mainFile);
    if (activity.lesson && !activity.isShared) this.basis = basisOf(activity.lesson);
  }

  protected override updated(version: Version): Files | null {
    const { lesson, mainFile } = this.activity;
    if (!lesson || !this.basis) return null;
    const { files, news } = catchUp(version.files, version.basis, lesson, mainFile);
    this.lessonNews = news;
    return news ? files : null;
  }

  override replace(files: Files, message?: string): void {
    if (!Object.hasOwn(files, this.active)) this.active = this.activity.mainFile;
    const unix = Object.entries(files).map(([name, text]) => [name, withUnixLineEnds(text)]);
    super.replace(Object.fromEntries(unix), message);
  }

  applyFix({ file, fix }: Problem): void {
    const lastFirst = fix!.edits.toSorted((a, b) => b.start - a.start);
    const fixed = lastFirst.reduce(
      (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
      this.files[file]!,
    );
    this.edit(file, fixed);
  }

  /** Returns what is wrong with the name, or null once the file is added. */
  addFile(typed: string): string | null {
    const { ending, blankHelper, faultOfHelperName } = this.activity.language;
    const stem = typed.trim().replace(new RegExp(`\\${ending}$`, 'i'), '');
    const fault = faultOfHelperName(stem);
    if (fault) return fault;
    const name = stem + ending;
    if (Object.keys(this.files).some((file) => file.toLowerCase() === name.toLowerCase())) {
      return `There is already a ${name}.`;
    }
    this.edit(name, blankHelper(stem));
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

  /** Call it before the text goes in. Only its size is noted, and not if the learner had it already. */
  notePaste(text: string): void {
    if (text.length < LARGE_PASTE || !this.store.note) return;
    const [log, had] = [this.moment(), [this.files, this.activity.starter]];
    // Later saves of this workspace hold the paste itself, so its versions are read first.
    const earlier = this.history();
    import('../saving/own-text')
      .then(async ({ isOwnText }) => {
        const versions = (await earlier).map(({ files }) => files);
        if (await isOwnText(text, [...had, ...versions], this.store, this.key)) return;
        log({ kind: 'paste', characters: text.length, lines: text.trimEnd().split('\n').length });
      })
      .catch(() => {});
  }

  /** Puts a file's text in this tab, which may be a new one. Throws InputError. */
  openTab(name: string, text: string, fileName: string): void {
    const { takesFiles, mainFile, question } = this.activity;
    if (!takesFiles && name !== mainFile)
      throw new InputError(
        `This is a program, and the answer to this lesson is a ${question ? 'prediction' : 'maze'}.`,
      );
    const message = `${fileName} is open${name === fileName ? '' : `, in ${name}`}.`;
    this.notePaste(text);
    this.replace({ ...this.files, [name]: text }, message);
    this.active = name;
  }

  /** Takes back the zip that `download` gave. Throws InputError. */
  openAnswer(files: Files, fileName: string): void {
    const { starter, mainFile } = this.activity;
    if (!Object.hasOwn(files, mainFile)) throw new InputError(`There is no ${mainFile} in it.`);
    for (const text of Object.values(files)) this.notePaste(text);
    this.replace({ ...starter, ...files }, `${fileName} is open.`);
  }
}
