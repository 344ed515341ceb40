import { loadBuiltIn } from '../../browser/course';
import { COURSE_FILE } from '../../course/course-file';
import { inLatestFormat } from '../../course/course-edits';
import type { Lesson } from '../../course/lesson';
import type { Files } from '../../course/lesson-source';
import { withSetting } from '../../course/lesson-text';
import type { SavedFiles } from '../saving/saved-files.svelte';
import { modelsIn } from './lesson-models';

/** The built-in lessons, or none until they have come, or if they cannot be had. */
export function builtInLessons(): {
  readonly all: Lesson[];
  /** The title of the one that teaches this. */
  teacherOf(name: string): string | undefined;
} {
  let all = $state.raw<Lesson[]>([]);
  loadBuiltIn().then(
    ({ lessons }) => (all = lessons),
    () => {},
  );
  return {
    get all() {
      return all;
    },
    teacherOf: (name) => all.find(({ teaches }) => teaches?.includes(name))?.title,
  };
}

/** What the lessons teach and need, with repeats: first the course's, and then the built-in ones. */
export function namesInUse(course: Files, builtIn: Lesson[]): string[] {
  const lessons = [...modelsIn(course).flatMap(({ settings }) => settings ?? []), ...builtIn];
  return lessons.flatMap(({ teaches = [], needs = [] }) => [...teaches, ...needs]);
}

export function setKnown(draft: SavedFiles, names: string[]): void {
  const yaml = inLatestFormat(draft.files)[COURSE_FILE]!;
  draft.edit(COURSE_FILE, withSetting(yaml, 'known', names.length > 0 ? names : undefined));
}
