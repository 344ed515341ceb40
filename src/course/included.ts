import { InputError } from '../maze/input-error';
import type { Lesson } from './lesson';
import { lessonIdOf, under, type Files } from './lesson-source';

/** A lesson's folder with this file in it stands for the built-in lesson of the same id. */
const MARKER = 'built-in.txt';

/** The whole folder of an included lesson. The words are for whoever opens the file. */
export const INCLUDED_LESSON: Files = {
  [MARKER]: 'This folder stands for the built-in lesson of the same name, as it is.\n',
};

export function isIncluded(course: Files, folder: string): boolean {
  return Object.hasOwn(course, `lessons/${folder}/${MARKER}`);
}

/** The built-in lesson, as it is published, that a folder of the course stands for. */
export function includedLesson(course: Files, folder: string, builtIn: Lesson[]): Lesson {
  // A teacher who adds a private maze here would otherwise believe that it counts.
  const stray = Object.keys(under(course, `lessons/${folder}`)).find((path) => path !== MARKER);
  if (stray) {
    throw new InputError(
      `${folder} has ${MARKER}, so it is a built-in lesson as it is, and ${stray} would not count. Remove one of the two. "dory init" gives copies that can be changed.`,
    );
  }
  const lesson = builtIn.find(({ id }) => id === lessonIdOf(folder));
  if (lesson) return lesson;
  throw new InputError(
    `${folder} has ${MARKER}, but no built-in lesson has the id "${lessonIdOf(folder)}". The ids are ${builtIn.map(({ id }) => id).join(', ')}.`,
  );
}
