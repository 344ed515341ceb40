import { lessonOfWorkspace } from '../../course/work-move';
import type { OpenCourse } from '../open-course.svelte';
import { OWN_MAZES } from '../pages';

/** What a learner calls a workspace. `linked` is the id of its course, if that came in a link. */
export function workspaceTitle(workspace: string, site: OpenCourse, linked?: string): string {
  const lesson = lessonOfWorkspace(workspace);
  const known =
    linked === undefined ? site.index.lessons.find(({ id }) => id === lesson) : undefined;
  const title =
    known?.title ?? lesson ?? (workspace === OWN_MAZES ? 'Mazes that you drew' : 'Playground');
  const notes = [workspace.startsWith('python/') && 'Python', linked].filter(Boolean);
  return notes.length > 0 ? `${title} (${notes.join(', ')})` : title;
}
