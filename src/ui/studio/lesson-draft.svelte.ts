import { createContext } from 'svelte';
import { withoutDefaults } from '../../course/course-edits';
import { LANGUAGE_IDS, languageWithId, type LanguageId } from '../../course/lesson';
import { filesMissingFor, type Kind } from '../../course/lesson-kinds';
import {
  languagesIn,
  mazePathsIn,
  targetPathOf,
  under,
  type Files,
} from '../../course/lesson-source';
import { joinLessonText, splitLessonText, withSetting } from '../../course/lesson-text';
import { statedTargetOf } from '../../course/maze-paths';
import { settingsForForm, type Settings } from '../../course/settings';
import {
  TEACHER_ROLES,
  teacherCodeIn,
  teacherFile,
  type TeacherRole,
} from '../../course/teacher-code';
import { isCodeFile, languageOf } from '../../languages';
import type { Language } from '../../languages/language';
import { InputError } from '../../maze/input-error';
import type { SavedFiles } from '../saving/saved-files.svelte';
import { languagesForNewLesson, listedLanguages } from './course-files';
import { deletions, dropFiles } from './deletions.svelte';

export const LESSON_FILE = 'lesson.md';

/** What the forms edit. It may be wrong for a while, as a half-typed size is. */
export interface LessonForm {
  settings: Settings;
  text: string;
  hints: string[];
}

const filesOfRole = (role: TeacherRole): string[] =>
  LANGUAGE_IDS.map((language) => teacherFile(role, { language }));

/** One lesson's folder within a draft. */
export class LessonDraft {
  /** Null while lesson.md cannot be read, and can only be edited as text. */
  form = $state<LessonForm | null>(null);
  wantedLanguage = $state<LanguageId>();
  #written: LessonForm | null = null;
  #frontMatter = '';
  readonly #prefix: string;

  constructor(
    readonly course: SavedFiles,
    readonly folder: string,
    /** Turns to the Code tab, with this file open. */
    readonly showCode: (path: string) => void,
  ) {
    this.#prefix = `lessons/${folder}/`;
    this.#read();
  }

  get files(): Files {
    return under(this.course.files, `lessons/${this.folder}`);
  }

  get languages(): LanguageId[] {
    const own = this.form ? languagesIn(this.files, this.form.settings) : [];
    const { files } = this.course;
    return listedLanguages(files) ?? (own.length > 0 ? own : languagesForNewLesson(files));
  }

  /** The one on view. */
  get language(): Language {
    const { languages, wantedLanguage } = this;
    return languageWithId(languages.find((id) => id === wantedLanguage) ?? languages[0]);
  }

  /** The check or generator that serves the language on view. Null if there is none. */
  teacherFile(role: TeacherRole): string | null {
    const code = teacherCodeIn(this.files, role, this.language.id);
    return code ? teacherFile(role, code) : null;
  }

  edit(path: string, text: string): void {
    this.course.edit(this.#prefix + path, text);
    if (path === LESSON_FILE) this.#read();
  }

  /** Adds the files that the kind needs. Those of other kinds stay, for a change back. */
  setKind(kind: Kind): void {
    const { settings } = this.form!;
    const missing = filesMissingFor(kind, this.files, this.languages);
    for (const [path, text] of Object.entries(missing)) this.edit(path, text);
    settings.kind = kind;
    settings.goal.defeat = undefined;
  }

  /** Runs `change`, which takes something out of the form, and offers an Undo for it. */
  delete(what: string, change: () => void): void {
    deletions.from(this.course, what, () => {
      change();
      this.saveForm();
    });
  }

  /** The file that states this maze's target, if there is one. */
  targetOf(path: string): string | null {
    return statedTargetOf(this.files, path, this.form?.settings);
  }

  /** Deletes a file with its helpers or its target, and whatever in the settings names it. */
  deleteFile(path: string): void {
    this.delete(path, () => this.#drop([path]));
  }

  /** Leaves a lesson that has only its calls. */
  deleteMazes(): void {
    const { settings } = this.form!;
    this.delete('Every maze', () => {
      this.#drop([...mazePathsIn(this.files, settings), ...TEACHER_ROLES.flatMap(filesOfRole)]);
      for (const trial of this.#trials()) trial.generate = [];
    });
  }

  /** A maze's target goes with it. Returns false if the new path is taken. */
  rename(from: string, to: string): boolean {
    const target = this.targetOf(from);
    if (!this.course.rename(this.#prefix + from, this.#prefix + to)) return false;
    if (target) this.course.rename(this.#prefix + target, this.#prefix + targetPathOf(to));
    this.#replaceInRubric(from, [to]);
    return true;
  }

  /** Writes what has changed in the form into lesson.md, and leaves the rest as it was written. */
  saveForm(): void {
    const form = $state.snapshot(this.form);
    if (!form || JSON.stringify(form) === JSON.stringify(this.#written)) return;
    const before = this.#written!.settings;
    for (const key of Object.keys({ ...before, ...form.settings }) as (keyof Settings)[]) {
      if (JSON.stringify(form.settings[key]) === JSON.stringify(before[key])) continue;
      this.#frontMatter = withSetting(
        this.#frontMatter,
        key,
        withoutDefaults(key, form.settings[key]),
      );
    }
    this.#written = form;
    this.course.edit(
      this.#prefix + LESSON_FILE,
      joinLessonText({ ...form, frontMatter: this.#frontMatter }),
    );
  }

  #drop(paths: string[]): void {
    const gone = paths.flatMap((path) => [path, this.targetOf(path) ?? path]);
    const isHelperOf = (path: string, each: string): boolean =>
      each.startsWith(`${this.#prefix}${path.replace(/\.\w+$/, '')}/`) &&
      (!isCodeFile(each) || languageOf(each) === languageOf(path));
    dropFiles(
      this.course,
      (each) =>
        gone.some((path) => each === this.#prefix + path) ||
        paths.some((path) => isHelperOf(path, each)),
    );
    for (const path of paths) this.#replaceInRubric(path, []);
    const isGone = (role: TeacherRole): boolean =>
      filesOfRole(role).some((path) => paths.includes(path)) && !this.teacherFile(role);
    if (isGone('check')) delete this.form?.settings.points?.check;
    if (!isGone('generator')) return;
    for (const trial of this.#trials())
      trial.generate = trial.generate.filter(({ kind }) => kind !== 'own');
  }

  /** Whatever can have generators. */
  #trials(): Pick<Settings, 'generate'>[] {
    const settings = this.form?.settings;
    return settings ? [settings, ...(settings.rubric ?? []).flatMap(({ tests }) => tests)] : [];
  }

  #replaceInRubric(path: string, others: string[]): void {
    for (const test of this.form?.settings.rubric?.flatMap(({ tests }) => tests) ?? []) {
      test.mazes = test.mazes.flatMap((each) => (each === path ? others : each));
    }
  }

  #read(): void {
    try {
      const { frontMatter, text, hints } = splitLessonText(this.files[LESSON_FILE] ?? '');
      const settings = settingsForForm(frontMatter);
      // A copy through JSON, so that settings which YAML aliases made one are edited apart.
      const json = JSON.stringify(settings && { settings, text, hints });
      this.#frontMatter = frontMatter;
      this.#written = JSON.parse(json) as LessonForm | null;
      this.form = JSON.parse(json) as LessonForm | null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.form = null;
    }
  }
}

/** Gives the parts of a form the lesson that they belong to. */
export const [editedLesson, setEditedLesson] = createContext<LessonDraft>();
