import type { Component } from 'svelte';
import { unitOf, type Unit } from '../course/units';
import { isClosed } from './held-back';
import type { OpenCourse } from './open-course.svelte';
import type { SavedFiles } from './saving/saved-files.svelte';
import type Workbench from './workbench/Workbench.svelte';
import type { Workspace } from './workbench/workspace.svelte';

export type Page = { course: OpenCourse } & (
  | { kind: 'map'; CourseMap: Component<{ course: OpenCourse }> }
  | {
      kind: 'bench';
      Workbench: typeof Workbench;
      workspace: Workspace;
      ownMazes: SavedFiles | null;
    }
  | { kind: 'tool'; name: string; Tool: Component }
  | { kind: 'closed'; unit: Unit }
  | { kind: 'unknown' }
  | { kind: 'failed'; message: string }
);

export const OWN_MAZES = 'playground-mazes';

const loadBench = (): Promise<typeof import('./workbench/bench-page')> =>
  import('./workbench/bench-page');

/** `path` is what follows the course's own part of the address. */
export async function coursePage(course: OpenCourse, path: string): Promise<Page> {
  if (path === '') {
    const [loaded] = await Promise.all([import('./CourseMap.svelte'), course.refresh()]);
    return { course, kind: 'map', CourseMap: loaded.default };
  }
  await course.refresh();
  if (path === '/playground') {
    const [{ benchPage }, { playgroundActivity }] = await Promise.all([
      loadBench(),
      import('./workbench/playground'),
    ]);
    return benchPage(course, playgroundActivity(course.index, course.language));
  }
  const lesson = course.index.lessons.find(({ id }) => course.linkTo(id) === course.base + path);
  if (!lesson) return { course, kind: 'unknown' };
  const unit = unitOf(lesson.id, course.index.units);
  if (isClosed(course, unit)) return { course, kind: 'closed', unit };
  const offered = course.languagesOf(lesson);
  const language = offered.includes(course.language.id) ? course.language.id : offered[0]!;
  const [{ benchPage, lessonActivity }, loaded] = await Promise.all([
    loadBench(),
    course.loadLesson(lesson.id, language),
  ]);
  return benchPage(course, lessonActivity(loaded, offered));
}
