import type { Component } from 'svelte';
import { unitOf, type Unit } from '../course/units';
import { isClosed } from './held-back';
import type { OpenCourse } from './open-course.svelte';
import { SavedFiles } from './saving/saved-files.svelte';
import { lessonActivity, type Activity } from './workbench/activity';
import { Workspace } from './workbench/workspace.svelte';

export type Page = { course: OpenCourse } & (
  | { kind: 'map'; CourseMap: Component<{ course: OpenCourse }> }
  | { kind: 'bench'; workspace: Workspace; ownMazes: SavedFiles | null }
  | { kind: 'tool'; name: string; Tool: Component }
  | { kind: 'closed'; unit: Unit }
  | { kind: 'unknown' }
  | { kind: 'failed'; message: string }
);

export const OWN_MAZES = 'playground-mazes';

export async function benchPage(course: OpenCourse, activity: Activity): Promise<Page> {
  course.keepLanguageInTab();
  const workspace = await new Workspace(course.store, activity).load();
  const ownMazes = activity.lesson
    ? null
    : await new SavedFiles(course.store, OWN_MAZES, {}).load();
  return { course, kind: 'bench', workspace, ownMazes };
}

/** `path` is what follows the course's own part of the address. */
export async function coursePage(course: OpenCourse, path: string): Promise<Page> {
  if (path === '') {
    const [loaded] = await Promise.all([import('./CourseMap.svelte'), course.refresh()]);
    return { course, kind: 'map', CourseMap: loaded.default };
  }
  await course.refresh();
  if (path === '/playground') {
    const { playgroundActivity } = await import('./workbench/playground');
    return benchPage(course, playgroundActivity(course.index, course.language));
  }
  const lesson = course.index.lessons.find(({ id }) => course.linkTo(id) === course.base + path);
  if (!lesson) return { course, kind: 'unknown' };
  const unit = unitOf(lesson.id, course.index.units);
  if (isClosed(course, unit)) return { course, kind: 'closed', unit };
  const offered = course.languagesOf(lesson);
  const language = offered.includes(course.language.id) ? course.language.id : offered[0]!;
  return benchPage(course, lessonActivity(await course.loadLesson(lesson.id, language), offered));
}
