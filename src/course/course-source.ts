import { closest } from 'fastest-levenshtein';
import { inFile, InputError } from '../maze/input-error';
import { readMaze, writeMaze } from '../maze/maze-text';
import { tryReading } from '../maze/try-reading';
import { compileLesson } from './compile-lesson';
import { COURSE_FILE, courseSettings, slugOf } from './course-file';
import type { Hideable } from './hidden-pages';
import { includedLesson, isIncluded } from './included';
import {
  joinLanguages,
  LANGUAGE_IDS,
  languageOfLesson,
  languagesOf,
  languageWithId,
  plainLessonsOf,
} from './lesson';
import type { LanguageId, Lesson, MapServices, NamedMaze, PublishedCourse } from './lesson';
import { UnsoundLesson, type LessonFault } from './lesson-fault';
import {
  byName,
  fileOffering,
  languagesIn,
  lessonIdOf,
  readLessonFile,
  readLessonSource,
  under,
  type Files,
  type LessonSource,
} from './lesson-source';
import { readYaml } from './read-yaml';
import { faultsOfOrder, type Teaching } from './teaching-order';
import { inCourseOrder, publishedUnit, readUnits, type UnitSource } from './unit-source';
import { pathOf, unitsWith } from './units';
import type { Tools } from './verdict';
import { verifyLesson } from './verify';

export function lessonFoldersIn(files: Files): string[] {
  const folders = Object.keys(files).flatMap((path) => /^lessons\/([^/]+)\//.exec(path)?.[1] ?? []);
  return [...new Set(folders)].sort(byName);
}

export function includesBuiltIn(files: Files): boolean {
  return lessonFoldersIn(files).some((folder) => isIncluded(files, folder));
}

export function courseMazesIn(files: Files): string[] {
  return Object.keys(files)
    .filter((path) => /^mazes\/[^/]+\.txt$/i.test(path))
    .sort(byName);
}

/** A course as its teacher has it: course.yaml, `lessons/`, `units/` and, for the playground, `mazes/`. */
export class CourseSource {
  readonly id: string;
  readonly title: string;
  /** As course.yaml lists them. Without a list, each lesson offers those that it has. */
  readonly languages?: LanguageId[];
  readonly gradingSeed: string | null;
  readonly services: MapServices;
  /** In the order in which learners meet them. */
  readonly lessonFolders: string[];
  readonly units: UnitSource[];
  readonly known: string[];
  readonly hide: Hideable[];
  #teachings?: Teaching[];

  /**
   * `name` stands in for an id or a title that course.yaml does not give. `builtIn` is the published
   * built-in lessons, which only a course that includes some of them needs, and the check of its order.
   */
  constructor(
    readonly files: Files,
    name: string,
    readonly builtIn: Lesson[] = [],
  ) {
    const settings = inFile(COURSE_FILE, () => readYaml(files[COURSE_FILE] ?? '', courseSettings));
    this.id = settings.id ?? `course-${slugOf(name)}`;
    this.title = settings.title ?? name;
    this.languages = settings.languages;
    this.gradingSeed = settings.gradingSeed ?? null;
    this.services = { mapStyle: settings.mapStyle, placeSearch: settings.placeSearch };
    this.known = settings.known;
    this.hide = settings.hide;
    const folders = lessonFoldersIn(files);
    const ids = folders.map(lessonIdOf);
    const twice = ids.find((id, index) => ids.indexOf(id) !== index);
    if (twice) throw new InputError(`Two lessons have the id "${twice}". Rename one folder.`);
    this.units = readUnits(files, ids);
    this.lessonFolders = inCourseOrder(folders, this.units);
  }

  /** Like the methods below, it takes a lesson's id or the name of its folder, with any number. */
  folderOf(name: string): string {
    const withId = (id: string): string | undefined =>
      this.lessonFolders.find((each) => lessonIdOf(each) === id);
    const folder = withId(name) ?? withId(lessonIdOf(name));
    if (folder) return folder;
    const nearest = closest(name, this.lessonFolders.map(lessonIdOf));
    throw new InputError(`There is no lesson "${name}". Did you mean "${nearest}"?`);
  }

  /** An included built-in lesson has no source, and so no private mazes and none from the seed. */
  isIncluded(name: string): boolean {
    return isIncluded(this.files, this.folderOf(name));
  }

  /** Null for a lesson of the course's own. */
  included(name: string): Lesson | null {
    const folder = this.folderOf(name);
    if (!this.isIncluded(folder)) return null;
    const lesson = includedLesson(this.files, folder, this.builtIn);
    const { languages = languagesOf(lesson) } = this;
    const offered = plainLessonsOf(lesson).filter((it) => languages.includes(languageOfLesson(it)));
    if (offered.length === languages.length) return joinLanguages(offered);
    throw new InputError(`${folder} is not built in for every language that ${COURSE_FILE} lists.`);
  }

  /** Those that a lesson offers, in the app's order. */
  languagesOf(name: string): LanguageId[] {
    const included = this.included(name);
    if (included) return languagesOf(included);
    if (this.languages) return LANGUAGE_IDS.filter((id) => this.languages!.includes(id));
    const folder = this.folderOf(name);
    const files = under(this.files, `lessons/${folder}`);
    const own = languagesIn(files, readLessonFile(folder, files).settings);
    return own.length > 0 ? own : [languageWithId().id];
  }

  /** The source of a lesson of the course's own. */
  lesson(name: string, id = this.languagesOf(name)[0]!): LessonSource {
    const folder = this.folderOf(name);
    const files = under(this.files, `lessons/${folder}`);
    const needed = fileOffering(languageWithId(id), readLessonFile(folder, files).settings);
    if (!this.languages || Object.hasOwn(files, needed)) return readLessonSource(folder, files, id);
    const message = `${needed} is missing, and ${COURSE_FILE} lists ${id}. Write it, or take ${id} out of "languages".`;
    throw new UnsoundLesson(folder, { kind: 'solution', message });
  }

  async #compileEach(
    name: string,
    compile: (source: LessonSource) => Promise<Lesson>,
    languages = this.languagesOf(name),
  ): Promise<Lesson> {
    const lessons = [];
    for (const language of languages) {
      try {
        lessons.push(await compile(this.lesson(name, language)));
      } catch (error) {
        if (!(error instanceof UnsoundLesson) || languages.length === 1) throw error;
        throw new UnsoundLesson(this.folderOf(name), { ...error.fault, language });
      }
    }
    return joinLanguages(lessons);
  }

  /**
   * For grading, a lesson also has its private mazes and those from the secret seed. If it offers
   * the language `wanted`, the others may be left out.
   */
  async compile(
    name: string,
    tools: Tools,
    purpose: 'learners' | 'grading',
    wanted?: LanguageId,
  ): Promise<Lesson> {
    const grading = purpose === 'grading' ? this : undefined;
    const only = wanted && this.languagesOf(name).includes(wanted) ? [wanted] : undefined;
    return (
      this.included(name) ??
      this.#compileEach(name, (source) => compileLesson(source, tools, grading), only)
    );
  }

  /** Everything that is wrong with a lesson, in each of its languages or in `only` one. */
  async verify(name: string, tools: Tools, only?: LanguageId): Promise<LessonFault[]> {
    // An included lesson cannot be changed, and a teacher may well leave out those before it.
    const order = this.isIncluded(name)
      ? []
      : faultsOfOrder(lessonIdOf(this.folderOf(name)), this.teachings, this.assumed);
    return [...order, ...(await this.prove(name, tools, only))];
  }

  /** As `verify`, for the lesson by itself, wherever it is in the course. */
  async prove(name: string, tools: Tools, only?: LanguageId): Promise<LessonFault[]> {
    const offered = this.languagesOf(name);
    if (only && !offered.includes(only))
      return [{ kind: 'solution', message: `It is not offered in ${languageWithId(only).name}.` }];
    if (this.isIncluded(name)) return [];
    const faults: LessonFault[] = [];
    for (const language of only ? [only] : offered) {
      for (const fault of await this.#faultsIn(name, language, tools)) {
        const same = faults.find((it) => it.message === fault.message && it.language !== language);
        if (same) delete same.language;
        else faults.push(offered.length > 1 ? { ...fault, language } : fault);
      }
    }
    return faults;
  }

  /**
   * What the class is taken to know. A course that leaves out the built-in lesson on a thing, as one
   * that starts from a few copies does, has its own way to teach it.
   */
  get assumed(): string[] {
    const own = this.teachings.flatMap(({ teaches }) => teaches);
    const leftOut = this.builtIn.flatMap(({ teaches = [] }) => teaches);
    return [...this.known, ...leftOut.filter((thing) => !own.includes(thing))];
  }

  /** What each lesson teaches and needs, in order. */
  get teachings(): Teaching[] {
    this.#teachings ??= this.lessonFolders.map((folder) => {
      const id = lessonIdOf(folder);
      // A lesson that cannot be read has its own fault, and teaches nothing until that is mended.
      const read = tryReading(
        () =>
          this.included(folder) ??
          readLessonFile(folder, under(this.files, `lessons/${folder}`)).settings,
      );
      const { teaches = [], needs = [] } = read instanceof InputError ? {} : read;
      return { id, path: pathOf(id, this.units), teaches, needs };
    });
    return this.#teachings;
  }

  async #faultsIn(name: string, language: LanguageId, tools: Tools): Promise<LessonFault[]> {
    try {
      return await verifyLesson(this.lesson(name, language), tools, this);
    } catch (error) {
      if (error instanceof UnsoundLesson) return [error.fault];
      throw error;
    }
  }

  /** Mazes from the seed need the solution, which an included lesson does not bring. */
  hasSecretSeedFor(name: string): boolean {
    return this.gradingSeed !== null && !this.isIncluded(name);
  }

  mazes(): NamedMaze[] {
    return courseMazesIn(this.files).map((path) => ({
      name: path.slice('mazes/'.length),
      text: writeMaze(inFile(path, () => readMaze(this.files[path]!))),
    }));
  }

  /** What learners get of the whole course, or of just some lessons without the playground's mazes. */
  async publish(
    compile: (source: LessonSource) => Promise<Lesson>,
    only?: string[],
  ): Promise<PublishedCourse> {
    const lessons = [];
    const wanted = only?.map((name) => this.folderOf(name));
    for (const folder of this.lessonFolders.filter((each) => wanted?.includes(each) ?? true))
      lessons.push(this.included(folder) ?? (await this.#compileEach(folder, compile)));
    const { id, title, languages, hide } = this;
    const ids = lessons.map((lesson) => lesson.id);
    const units = unitsWith(ids, this.units).map(publishedUnit);
    return {
      id,
      title,
      lessons,
      mazes: only ? [] : this.mazes(),
      ...(languages && { languages }),
      ...(units.length > 0 && { units }),
      ...(hide.length > 0 && { hide }),
    };
  }
}
