import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isLitter, MAX_ARCHIVE_BYTES } from '../course/archive';
import { COURSE_FILE, CourseSource } from '../course/course-source';
import type { Files } from '../course/lesson-source';
import { toFileText } from '../course/read-archive';
import { InputError } from '../maze/input-error';

/** This file is two folders deep, both as source and when built. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../../', import.meta.url));
export const SITE = join(PACKAGE_ROOT, 'dist', 'site');

/** The paths of all files below a folder, with `/` between their parts. */
export function filesBelow(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !isLitter(path))
    .sort();
}

function readCourseFiles(root: string): Files {
  const paths = ['lessons', 'mazes'].flatMap((folder) =>
    filesBelow(join(root, folder)).map((path) => `${folder}/${path}`),
  );
  if (existsSync(join(root, COURSE_FILE))) paths.push(COURSE_FILE);
  if (paths.reduce((sum, path) => sum + statSync(join(root, path)).size, 0) > MAX_ARCHIVE_BYTES) {
    throw new InputError(`A course can be at most 50 MB, and ${root} is larger.`);
  }
  return Object.fromEntries(
    paths.map((path) => [path, toFileText(path, readFileSync(join(root, path)))]),
  );
}

/** The course in this folder, or the built-in one. */
export async function openCourse(folder?: string): Promise<CourseSource> {
  const root = folder ?? PACKAGE_ROOT;
  const course = new CourseSource(readCourseFiles(root), basename(resolve(root)));
  if (course.lessonFolders.length > 0) return course;
  throw new InputError(`${root} is not a course: it has no folder such as lessons/01-first/.`);
}

/** A path, or else the name of one of the course's own mazes, with or without `.txt`. */
export function findMazeFile(name: string, course?: string): string {
  const candidates = [name, join(course ?? PACKAGE_ROOT, 'mazes', name)];
  return candidates.flatMap((path) => [path, `${path}.txt`]).find(existsSync) ?? name;
}
