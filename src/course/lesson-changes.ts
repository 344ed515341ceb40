import fnv1a from '@sindresorhus/fnv1a';
import { forDigest } from './first-format';
import type { Lesson } from './lesson';
import type { Files } from './lesson-source';

/** Digests of the lesson that some work was written for. */
export interface Basis {
  lesson: string;
  /** By file name. */
  starter: Record<string, string>;
}

/** A learner's files, brought up to date with their lesson. */
export interface CaughtUp {
  files: Files;
  /** What to tell the learner. Null if the lesson is as they knew it. */
  news: string | null;
}

/** crypto.subtle is missing on plain http, which a classroom's own server may well use. */
export function digestOf(text: string): string {
  return fnv1a(text, { size: 64 }).toString(36);
}

export function basisOf(lesson: Lesson): Basis {
  // Cases are only counted: they can run to megabytes, and their figures vary with the app's version.
  const outline = JSON.stringify(lesson, (key, value: unknown) =>
    key === 'cases' && Array.isArray(value) ? value.length : forDigest(key, value),
  );
  const starter = Object.entries(lesson.starter).map(([name, text]) => [name, digestOf(text)]);
  return { lesson: digestOf(outline), starter: Object.fromEntries(starter) };
}

/**
 * Gives a learner the starter's new and changed files, and changes nothing that they wrote.
 * `before` is missing where it is not known which lesson the files were written for.
 */
export function catchUp(
  own: Files,
  before: Basis | undefined,
  lesson: Lesson,
  mainFile: string,
): CaughtUp {
  const now = basisOf(lesson);
  const files = { ...own };
  const notes: string[] = [];
  for (const [name, text] of Object.entries(lesson.starter)) {
    const mine = Object.hasOwn(own, name) ? own[name] : undefined;
    const was = before?.starter[name];
    if (name === mainFile && mine === undefined) {
      files[name] = text;
      notes.push(`Your answer goes in ${name}. What you wrote before is in History.`);
    } else if (mine === text || was === now.starter[name]) {
      continue;
    } else if (mine === undefined || digestOf(mine) === was) {
      files[name] = text;
      notes.push(`${name} is ${mine === undefined ? 'new' : 'updated'}.`);
    } else if (before && name === mainFile) {
      notes.push(`Your ${name} is as you left it, and Reset gives the new starter.`);
    } else if (before) {
      let copy = name;
      while (Object.hasOwn(files, copy) || Object.hasOwn(lesson.starter, copy))
        copy = `new-${copy}`;
      files[copy] = text;
      notes.push(`Your ${name} is as you left it, and the lesson's is in ${copy}.`);
    }
  }
  const hasChanged = notes.length > 0 || (before !== undefined && before.lesson !== now.lesson);
  const opening = 'This lesson has changed since you worked on it. Read it and Check again.';
  return { files, news: hasChanged ? [opening, ...notes].join(' ') : null };
}
