import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, parse, resolve, sep } from 'node:path';
import { isLitter } from '../course/archive';
import { CourseSource } from '../course/course-source';
import { needsBuiltIn, sourceWithBuiltIn } from '../course/included-units';
import { BUILT_IN_FILE, type PublishedCourse } from '../course/lesson';
import type { Files } from '../course/lesson-source';
import { COURSE_PARTS, courseInFolder, courseInZip, type FolderEntry } from '../course/read-course';
import { InputError } from '../maze/input-error';
import { isFile, PACKAGE_ROOT } from './files';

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

function entryAt(file: string): Omit<FolderEntry, 'path'> {
  return { size: statSync(file).size, read: () => readFileSync(file) };
}

function readFolderOrZip(root: string): Promise<Files> {
  if (!existsSync(root)) throw new InputError('There is no such folder or zip.');
  if (isFile(root)) {
    if (/\.zip$/i.test(root)) return courseInZip(entryAt(root));
    throw new InputError('A course is a folder or a zip. Give the folder that holds course.yaml.');
  }
  const paths = COURSE_PARTS.flatMap((part) =>
    isFile(join(root, part)) ? part : filesBelow(join(root, part)).map((path) => `${part}/${path}`),
  );
  return courseInFolder(paths.map((path) => ({ path, ...entryAt(join(root, path)) })));
}

export async function readCourseFiles(root: string): Promise<Files> {
  try {
    return await readFolderOrZip(root);
  } catch (error) {
    const isFromSystem = error instanceof Error && 'syscall' in error;
    if (!(error instanceof InputError || isFromSystem)) throw error;
    throw new InputError(`${root}: ${error.message}`);
  }
}

/** The very file that the page reads, so that page and command judge an included lesson alike. */
function readBuiltIn(): PublishedCourse {
  return JSON.parse(readFileSync(join(SITE, BUILT_IN_FILE), 'utf8')) as PublishedCourse;
}

export function courseOf(files: Files, name: string, withBuiltIn = false): CourseSource {
  return withBuiltIn || needsBuiltIn(files)
    ? sourceWithBuiltIn(files, name, readBuiltIn())
    : new CourseSource(files, name);
}

/** The course in this folder or zip, or the built-in one. */
export async function openCourse(root = PACKAGE_ROOT, withBuiltIn = false): Promise<CourseSource> {
  const files = await readCourseFiles(root);
  const name = isFile(root) ? parse(root).name : basename(resolve(root));
  const course = courseOf(files, name, withBuiltIn);
  if (course.lessonFolders.length > 0) return course;
  throw new InputError(`${root} is not a course: it has no folder such as lessons/01-first/.`);
}
