import { parse } from 'yaml';
import { download } from '../../browser/download';
import { WorkStore, type Version } from '../../browser/work-store';
import { MAX_ARCHIVE_BYTES, unwrapFolder, zipFiles } from '../../course/archive';
import { BLANK_MAZE } from '../../course/course-edits';
import { COURSE_FILE, CourseSource, newCourseFile, slugOf } from '../../course/course-source';
import { TEACHER_ZIP } from '../../course/lesson';
import type { Files } from '../../course/lesson-source';
import { splitLessonText } from '../../course/lesson-text';
import { unzipFiles } from '../../course/read-archive';
import { InputError } from '../../maze/input-error';
import { SavedFiles } from '../saving/saved-files.svelte';

/** A version holds a whole course, so fewer are kept than of a learner's code. */
const VERSIONS_KEPT = 40;
const store = new WorkStore('studio/drafts', VERSIONS_KEPT);

/** The title in a course.yaml or a lesson.md, however broken the rest may be. */
export function titleIn(path: string, text = ''): string {
  try {
    const yaml = path.endsWith('.md') ? splitLessonText(text).frontMatter : text;
    return String((parse(yaml, { logLevel: 'error' }) as { title?: unknown }).title || 'Untitled');
  } catch {
    return 'Untitled';
  }
}

export async function readCourseZip(file: File): Promise<Files> {
  if (file.size > MAX_ARCHIVE_BYTES) throw new InputError('A zip can be at most 50 MB.');
  const all = await unzipFiles(new Uint8Array(await file.arrayBuffer()));
  const files = unwrapFolder(all, /^(course\.yaml$|lessons\/)/);
  if (!files)
    throw new InputError('This is not a course: it has no course.yaml and no lessons folder.');
  return files;
}

export function allDrafts(): Promise<Version[]> {
  return store.newestOfEach();
}

let builtIn: Promise<Files> | undefined;

export function builtInCourse(): Promise<Files> {
  builtIn ??= fetch(TEACHER_ZIP).then(async (response) => {
    if (!response.ok)
      throw new InputError('This site does not have the built-in lessons to copy from.');
    return unzipFiles(new Uint8Array(await response.arrayBuffer()));
  });
  builtIn.catch(() => (builtIn = undefined));
  return builtIn;
}

export function downloadCourse({ files }: SavedFiles): void {
  download(`${slugOf(titleIn(COURSE_FILE, files[COURSE_FILE]))}.zip`, zipFiles(files));
}

export function sourceOf({ files }: SavedFiles): CourseSource {
  return new CourseSource(files, 'Untitled');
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
        : this.#draftOf(this.#blank()),
    );
  }

  /** Never replaces a draft, not even one of the same course. */
  async add(files: Files = this.#blank()): Promise<void> {
    const draft = this.#draftOf(files);
    draft.replace(files);
    await this.#show(draft);
  }

  async deleteCurrent(): Promise<void> {
    await store.forget(this.current!.key);
    await this.open();
  }

  #blank(): Files {
    return { [COURSE_FILE]: newCourseFile('My course'), 'mazes/maze 1.txt': BLANK_MAZE };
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
      .map(({ workspace, files }) => ({
        key: workspace,
        title: titleIn(COURSE_FILE, files[COURSE_FILE]),
      }));
    this.current = draft;
  }
}
