import type { Component } from 'svelte';
import type { OpenCourse } from './open-course.svelte';
import { SavedFiles } from './saving/saved-files.svelte';
import { lessonActivity, playgroundActivity, type Activity } from './workbench/activity';
import { Workspace } from './workbench/workspace.svelte';

export type Page = { course: OpenCourse } & (
  | { kind: 'map' }
  | { kind: 'bench'; workspace: Workspace; ownMazes: SavedFiles | null }
  | { kind: 'tool'; name: string; Tool: Component }
  | { kind: 'unknown' }
  | { kind: 'failed'; message: string }
);

export const OWN_MAZES = 'playground-mazes';

/** Pages with much code of their own, which is loaded only when they are visited. */
const TOOLS: Record<string, () => Promise<{ default: Component }>> = {
  '/studio': () => import('./studio/Studio.svelte'),
  '/grade': () => import('./grade/Grade.svelte'),
  '/race': () => import('./race/Race.svelte'),
  '/chase': () => import('./chase/Chase.svelte'),
};

export async function benchPage(course: OpenCourse, activity: Activity): Promise<Page> {
  const workspace = await new Workspace(course.store, activity).load();
  const ownMazes = activity.lesson
    ? null
    : await new SavedFiles(course.store, OWN_MAZES, {}).load();
  return { course, kind: 'bench', workspace, ownMazes };
}

/** `path` is what follows the course's own part of the address. */
export async function coursePage(course: OpenCourse, path: string): Promise<Page> {
  await course.refresh();
  if (path === '') return { course, kind: 'map' };
  if (path === '/playground') return benchPage(course, playgroundActivity(course.index));
  const lesson = course.index.lessons.find(({ id }) => course.linkTo(id) === course.base + path);
  if (!lesson) return { course, kind: 'unknown' };
  return benchPage(course, lessonActivity(await course.loadLesson(lesson.id)));
}

export async function pageAt(hash: string, site: OpenCourse): Promise<Page> {
  const path = hash.replace(/^#|\/$/g, '');
  try {
    const [, how, what, rest] = /^\/(open|received|preview)\/([^/]*)(.*)/.exec(path) ?? [];
    if (how)
      return await (await import('./sharing/received-page')).receivedPage(site, how, what!, rest!);
    const tool = Object.hasOwn(TOOLS, path) && (await TOOLS[path]!());
    if (tool) return { course: site, kind: 'tool', name: path.slice(1), Tool: tool.default };
    return await coursePage(site, path);
  } catch (error) {
    return { course: site, kind: 'failed', message: (error as Error).message };
  }
}
