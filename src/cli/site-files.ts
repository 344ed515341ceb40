import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileLesson } from '../course/compile-lesson';
import type { CourseSource } from '../course/course-source';
import {
  indexOfCourse,
  languageOfLesson,
  lessonFile,
  plainLessonsOf,
  type CourseIndex,
  type PublishedCourse,
} from '../course/lesson';
import { filesBelow, SITE } from './course-folder';
import { PACKAGE_ROOT } from './files';
import { hashOf } from './output/on-disk';
import { withTools } from './tools';

/** Bytes by path. */
export type SiteFiles = Map<string, Uint8Array>;

export const SERVICE_WORKER = 'service-worker.js';
export const COURSE_INDEX = 'course/index.json';

export function publishCourse(source: CourseSource): Promise<PublishedCourse> {
  return withTools((tools) => source.publish((lesson) => compileLesson(lesson, tools)));
}

export const urlOf = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

export function jsonFile(value: unknown): Uint8Array {
  return Buffer.from(JSON.stringify(value));
}

/** The files that the app loads a course from. */
export function courseFiles(
  course: PublishedCourse,
  { services }: CourseSource,
  edition?: CourseIndex['edition'],
): SiteFiles {
  return new Map([
    ...course.lessons
      .flatMap(plainLessonsOf)
      .map(
        (lesson) => [lessonFile(lesson.id, languageOfLesson(lesson)), jsonFile(lesson)] as const,
      ),
    [COURSE_INDEX, jsonFile({ ...indexOfCourse(course), services, edition })],
  ]);
}

/** The built app, without the stock site's own course, service worker and example lessons. */
export function appFiles(): SiteFiles {
  const paths = filesBelow(SITE).filter(
    (path) => !/^(course\/|teacher\/|service-worker\.js)/.test(path),
  );
  return new Map(paths.map((path) => [path, readFileSync(join(SITE, path))]));
}

/** The app as this course needs it: with Python only if a learner or a lesson's check uses it. */
export function appFilesFor(course: PublishedCourse): SiteFiles {
  const checks = course.lessons.flatMap(plainLessonsOf).map(({ check }) => check?.language);
  const usesPython = [...indexOfCourse(course).languages, ...checks].includes('python');
  return new Map(
    [...appFiles()].filter(([path]) => usesPython || !path.startsWith('assets/python/')),
  );
}

/** A real map and the formatters are large and seldom needed, so they are kept only once used. */
const NOT_FETCHED_AHEAD = /^assets\/.*(maplibre|-formatter-|ruff_wasm)|^notices/i;

/** The script that keeps these files for use offline. It changes whenever one of them does. */
export function serviceWorkerFor(files: SiteFiles): Uint8Array {
  const entries = [...files]
    .filter(([path]) => !NOT_FETCHED_AHEAD.test(path))
    .map(([path, bytes]) => ({
      url: urlOf(path),
      // An asset's name holds its hash, so the copy that the browser has just fetched will do.
      revision: path.startsWith('assets/') ? null : hashOf(bytes),
    }));
  const script = readFileSync(join(PACKAGE_ROOT, 'dist', 'service-worker', SERVICE_WORKER), 'utf8');
  return Buffer.from(`self.SITE_FILES = ${JSON.stringify(entries)};\n${script}`);
}
