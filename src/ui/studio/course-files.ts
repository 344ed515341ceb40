import { loadBuiltIn } from '../../browser/course';
import { isLitter } from '../../course/archive';
import { COURSE_FILE } from '../../course/course-file';
import { CourseSource } from '../../course/course-source';
import { LANGUAGE_IDS, languageWithId, type LanguageId, type Lesson } from '../../course/lesson';
import { lessonIdOf, type Files } from '../../course/lesson-source';
import { isIncluded } from '../../course/included';
import { needsBuiltIn, sourceWithBuiltIn } from '../../course/included-units';
import { splitLessonText } from '../../course/lesson-text';
import { tryReading } from '../../maze/try-reading';
import type { FolderEntry } from '../../course/read-course';
import { parseYaml } from '../../course/read-yaml';

/** The title in a course.yaml or a lesson.md, whatever its other settings are. */
function titleIn(path: string, text = ''): string | null {
  try {
    const yaml = path.endsWith('.md') ? splitLessonText(text).frontMatter : text;
    return String((parseYaml(yaml) as { title?: unknown }).title ?? '') || null;
  } catch {
    return null;
  }
}

export function courseTitle(course: Files): string {
  return titleIn(COURSE_FILE, course[COURSE_FILE]) ?? 'Untitled';
}

/** A lesson whose title cannot be read goes by its id. */
export function lessonTitle(course: Files, folder: string, builtIn: Lesson[] = []): string {
  const id = lessonIdOf(folder);
  const title = isIncluded(course, folder)
    ? builtIn.find((lesson) => lesson.id === id)?.title
    : titleIn('lesson.md', course[`lessons/${folder}/lesson.md`]);
  return title ?? id;
}

/** Tells a unit from a lesson or a maze, in what the studio has on view. */
export function unitKey(id: string): string {
  return `units/${id}`;
}

/** Undefined while course.yaml cannot be read. */
export function courseSettingsIn(
  course: Files,
): Pick<CourseSource, 'languages' | 'known' | 'hide'> | undefined {
  const read = tryReading(() => new CourseSource({ [COURSE_FILE]: course[COURSE_FILE] ?? '' }, ''));
  return read instanceof Error ? undefined : read;
}

/** Undefined also while course.yaml cannot be read. */
export function listedLanguages(course: Files): LanguageId[] | undefined {
  return courseSettingsIn(course)?.languages;
}

/** Those that the course lists or, without a list, that its own lessons have. */
export function languagesForNewLesson(course: Files): LanguageId[] {
  const paths = Object.keys(course).filter((path) => /\/(solution|program)\.\w+$/.test(path));
  const own = LANGUAGE_IDS.filter((id) =>
    paths.some((path) => path.endsWith(languageWithId(id).ending)),
  );
  return listedLanguages(course) ?? (own.length > 0 ? own : [languageWithId().id]);
}

export async function sourceOf(files: Files, withBuiltIn = false): Promise<CourseSource> {
  if (!withBuiltIn && !needsBuiltIn(files)) return new CourseSource(files, 'Untitled');
  return sourceWithBuiltIn(files, 'Untitled', await loadBuiltIn());
}

function entryOf(file: File): FolderEntry {
  return {
    // A browser puts the name of the chosen folder in front.
    path: file.webkitRelativePath.replace(/^[^/]*\//, ''),
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  };
}

/** The readers of zips and text are large, so they are loaded only when something is opened. */
export async function readCourseZip(file: File): Promise<Files> {
  return (await import('../../course/read-course')).courseInZip(entryOf(file));
}

export async function readCourseFolder(files: File[]): Promise<Files> {
  const entries = files.map(entryOf).filter(({ path }) => !isLitter(path));
  return (await import('../../course/read-course')).courseInFolder(entries);
}
