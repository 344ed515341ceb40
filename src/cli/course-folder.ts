import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { closest } from 'fastest-levenshtein';
import type { NamedMaze } from '../course/lesson';
import { lessonIdOf, readLessonSource, type LessonSource } from '../course/lesson-source';
import { InputError } from '../maze/input-error';
import { writeMaze } from '../maze/maze-text';
import { readText } from './files';
import { readMazeFile } from './maze-file';

/** This file is two folders deep, both as source and when built. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../../', import.meta.url));
export const SITE = join(PACKAGE_ROOT, 'dist', 'site');

function namesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** A folder with `lessons/` and, for the playground, `mazes/`. */
export class CourseFolder {
  readonly id: string;
  readonly #mazes: string;
  readonly lessonFolders: string[];
  readonly #lessons: string;

  constructor(path?: string) {
    const root = path ?? PACKAGE_ROOT;
    this.id = path ? `course-${basename(resolve(path))}` : 'built-in';
    this.#mazes = join(root, 'mazes');
    this.#lessons = join(root, 'lessons');
    this.lessonFolders = namesIn(this.#lessons).filter((name) =>
      statSync(join(this.#lessons, name)).isDirectory(),
    );
    if (this.lessonFolders.length === 0) {
      throw new InputError(`${root} is not a course: it has no folder such as lessons/01-first/.`);
    }
    const ids = this.lessonFolders.map(lessonIdOf);
    const twice = ids.find((id, index) => ids.indexOf(id) !== index);
    if (twice) throw new InputError(`Two lessons have the id "${twice}". Rename one folder.`);
  }

  /** Takes a lesson's id or the name of its folder. */
  lesson(name: string): LessonSource {
    const folder = this.lessonFolders.find((each) => each === name || lessonIdOf(each) === name);
    if (!folder) {
      const nearest = closest(name, this.lessonFolders.map(lessonIdOf));
      throw new InputError(`There is no lesson "${name}". Did you mean "${nearest}"?`);
    }
    const path = join(this.#lessons, folder);
    const files = readdirSync(path, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(md|ts|js|txt)$/i.test(file) && !basename(file).startsWith('.'))
      .map((file) => [file.replaceAll(sep, '/'), readText(join(path, file))]);
    return readLessonSource(folder, Object.fromEntries(files));
  }

  mazes(): NamedMaze[] {
    return namesIn(this.#mazes)
      .filter((name) => name.endsWith('.txt'))
      .map((name) => ({ name, text: writeMaze(readMazeFile(join(this.#mazes, name))) }));
  }
}

/** A path, or else the name of one of the course's own mazes, with or without `.txt`. */
export function findMazeFile(name: string, course?: string): string {
  const candidates = [name, join(course ?? PACKAGE_ROOT, 'mazes', name)];
  return candidates.flatMap((path) => [path, `${path}.txt`]).find(existsSync) ?? name;
}
