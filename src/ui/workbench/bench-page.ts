// All that a lesson's first screen needs and the course page does not is loaded through this file.
import type { OpenCourse } from '../open-course.svelte';
import { OWN_MAZES, type Page } from '../pages';
import { SavedFiles } from '../saving/saved-files.svelte';
import type { Activity } from './activity';
import Workbench from './Workbench.svelte';
import { Workspace } from './workspace.svelte';

export { lessonActivity } from './activity';

export async function benchPage(course: OpenCourse, activity: Activity): Promise<Page> {
  course.keepLanguageInTab();
  const workspace = await new Workspace(course.store, activity).load();
  const ownMazes = activity.lesson
    ? null
    : await new SavedFiles(course.store, OWN_MAZES, {}).load();
  return { course, kind: 'bench', Workbench, workspace, ownMazes };
}
