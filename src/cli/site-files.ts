import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compileLesson } from '../course/compile-lesson';
import type { CourseSource } from '../course/course-source';
import { indexOfCourse, type CourseIndex, type PublishedCourse } from '../course/lesson';
import { InputError } from '../maze/input-error';
import { filesBelow, SITE } from './course-folder';
import { withTools } from './tools';

/** Bytes by path. */
export type SiteFiles = Map<string, Uint8Array>;

export const COURSE_INDEX = 'course/index.json';

export function publishCourse(source: CourseSource): Promise<PublishedCourse> {
  return withTools((tools) => source.publish((lesson) => compileLesson(lesson, tools)));
}

/** The files that the app loads a course from. */
export function courseFiles(
  course: PublishedCourse,
  { services }: CourseSource,
  edition?: CourseIndex['edition'],
): SiteFiles {
  const json = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));
  return new Map([
    ...course.lessons.map((lesson) => [`course/lessons/${lesson.id}.json`, json(lesson)] as const),
    [COURSE_INDEX, json({ ...indexOfCourse(course), services, edition })],
  ]);
}

/** The built app, without the built-in course or the teacher's zip. */
export function appFiles(): SiteFiles {
  const paths = filesBelow(SITE).filter((path) => !/^(course|teacher)\//.test(path));
  return new Map(paths.map((path) => [path, readFileSync(join(SITE, path))]));
}

/** Hidden files, such as .git, do not count. */
export function isNewOrEmpty(folder: string): boolean {
  if (!existsSync(folder)) return true;
  return (
    statSync(folder).isDirectory() && readdirSync(folder).every((name) => name.startsWith('.'))
  );
}

export function writeFiles(folder: string, files: SiteFiles): void {
  for (const [path, bytes] of files) {
    try {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    } catch (error) {
      throw new InputError(`Cannot write ${join(folder, path)}: ${(error as Error).message}`);
    }
  }
}
